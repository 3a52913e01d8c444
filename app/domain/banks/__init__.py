"""Question banks from other programs: GIFT and Moodle XML."""
