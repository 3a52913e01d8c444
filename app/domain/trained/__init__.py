"""Exported models: checking one that comes back as a file, and predicting with it."""
