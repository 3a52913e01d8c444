"""One module for each group of pages. Each has a `router`, and is found by its name."""
