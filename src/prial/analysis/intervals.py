"""The half-width of a 95% interval."""

from math import sqrt


def ci95_of_mean(variance: float, samples: int) -> float:
    return 1.96 * sqrt(variance / samples)


def ci95_of_share(variance: float, samples: int) -> float:
    """For a mean from 0 to 1. What never happened may still happen 3 times in as many samples."""
    return min(1, max(ci95_of_mean(variance, samples), 3 / samples))
