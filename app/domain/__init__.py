"""What is taught: courses and their revisions, exercises, experiments and data sets."""
