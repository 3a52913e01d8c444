"""What the pages and the API of studies share."""
