"""The algorithms of the course: arrays in, arrays out."""
