"""What to show next, by which method, and why."""
