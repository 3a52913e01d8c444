"""The genetic algorithm. Start reading at `evolution.breed`, which is one generation."""
