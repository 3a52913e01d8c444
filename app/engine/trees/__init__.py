"""Decision trees: ID3 and C4.5 (release 8). Start at `learning.learn`."""
