"""The data that experiments run on: bundled, generated or added to the site."""
