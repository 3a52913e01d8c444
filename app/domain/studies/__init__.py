"""Studies: a spec, the values to vary and a number of seeded runs."""
