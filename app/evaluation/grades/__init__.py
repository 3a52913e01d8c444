"""Grades, from recorded work and in exact fractions. No estimate of the tutor's enters them."""
