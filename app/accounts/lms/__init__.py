"""Learning platforms, and the people and classes that come from them."""
