"""The laboratory: what each lab offers, and how its form becomes a spec."""
