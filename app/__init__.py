"""Dendrita: an intelligent tutor for neural networks and genetic algorithms."""
