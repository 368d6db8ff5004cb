"""Refusing a number that is out of range."""

from prial.errors import PrialError, quoted

MOST_SEED = 2**64 - 1


def check_whole(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise PrialError(
            f"{name} should be a whole number from {least:,} to {most:,}, not {quoted(value)}"
        )
