"""Simulated students, who work through the real tutor by rules that it cannot see."""
