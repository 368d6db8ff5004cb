"""A tournament's prizes, as percentages that a host types."""

import re
from math import isclose
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from prial.errors import quoted

MOST_PRIZES = 8


def _read(given: object) -> object:
    """Such as "70, 30", "70/30" or "50% 30% 20%"."""
    if isinstance(given, str):
        figures = re.split(r"[\s,;/%–-]+", given.strip(" %"))
        if all(re.fullmatch(r"\d{1,3}(\.\d+)?", each) for each in figures):
            return [float(each) if "." in each else int(each) for each in figures]
    if isinstance(given, list | tuple) and all(type(each) in (int, float) for each in given):
        return given
    raise ValueError(f"{quoted(given)} isn't a list of percentages, such as 70, 30")


def _checked(prizes: tuple[float, ...]) -> tuple[float, ...]:
    if len(prizes) > MOST_PRIZES or not all(0 <= prize <= 100 for prize in prizes):
        raise ValueError(f"give up to {MOST_PRIZES} percentages, each from 0 to 100")
    if not isclose(sum(prizes), 100):
        raise ValueError(f"add up to {sum(prizes):g}, and should make 100")
    if list(prizes) != sorted(prizes, reverse=True):
        raise ValueError("should go from first place down, the largest first")
    return prizes


Prizes = Annotated[tuple[int | float, ...], BeforeValidator(_read), AfterValidator(_checked)]
