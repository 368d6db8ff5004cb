"""Refusing a number that is out of range."""

from numbers import Integral

from prial.errors import PrialError, quoted

MOST_SEED = 2**64 - 1


def check_whole(name: str, value: object, least: int, most: int) -> int:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise PrialError(
            f"{name} should be a whole number from {least:,} to {most:,}, not {quoted(value)}"
        )
    return int(value)  # NumPy's integers would overflow
