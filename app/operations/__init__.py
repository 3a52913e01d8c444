"""Work that spans modules."""
