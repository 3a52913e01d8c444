"""Reports for instructors. This module reads; it never teaches."""
