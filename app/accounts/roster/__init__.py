"""A class's official list. It names people; it never makes or opens an account."""
