"""Online Bayesian logistic regression. Every weight is a belief, with a mean m and a variance v.

For features x, z = Σ m·x, and its spread is V = Σ v·x².
"""

import math


def predict(z: float, spread: float) -> float:
    """p = sigmoid(z / sqrt(1 + πV/8)): doubt draws the chance towards a half."""
    return (1 + math.tanh(z / math.sqrt(1 + math.pi * spread / 8) / 2)) / 2


def damping(p: float, spread: float) -> tuple[float, float]:
    """h = p(1 − p) and c = 1/(1 + hV)."""
    h = p * (1 - p)
    return h, 1 / (1 + h * spread)


def revise(m: float, v: float, x: float, error: float, h: float, c: float) -> tuple[float, float]:
    """m += v·x·(y − p)·c and v −= (v·x)²·h·c, where the error is y − p."""
    return m + v * x * error * c, v - (v * x) ** 2 * h * c
