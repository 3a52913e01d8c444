"""Problems that the tutor sets, solves and grades."""
