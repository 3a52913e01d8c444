"""What is known of each student: style, the event log and mastery."""
