"""Stored runs, and the protocol by which workers take background work."""
