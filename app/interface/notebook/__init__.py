"""How the notebook words and arranges runs."""
