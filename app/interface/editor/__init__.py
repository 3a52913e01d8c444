"""The forms in which authors edit a course, built from the content's own models."""
