"""Courses: their typed items, the files that seed them and the revisions that hold them."""
