"""An equilibrium of heads-up Brag. Importing this loads neither NumPy nor Numba."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from prial.analysis.limits import check_whole
from prial.analysis.solver.size import check_fits
from prial.analysis.solver.tree import ANTE
from prial.engine.rules import MOST_CHIPS
from prial.errors import PrialError, quoted

if TYPE_CHECKING:
    from prial.analysis.solver.solution import Solution

TARGET = 0.001
LEAST_TARGET = 0.00001  # not far below this, float32's rounding takes over


def solve(
    stack: int,
    target: float = TARGET,
    *,
    memory: float | None = None,
    progress: Callable[[int, float], object] | None = None,
) -> "Solution":
    """Solve two-player Brag with `stack` chips each, until exploitable by `target` antes a hand.

    A stack that needs more than `memory` gigabytes, or than is free, is refused at once.
    `progress` is called now and then with the iterations so far and the exploitability.
    """
    check_request(stack, target, memory)

    from prial.analysis.solver.learner import learn

    return learn(stack, target, progress)


def check_request(stack: int, target: float, memory: float | None) -> None:
    check_whole("The stack", stack, ANTE, MOST_CHIPS)
    if not isinstance(target, int | float) or not LEAST_TARGET <= target <= 1:
        raise PrialError(
            f"The target should be from {LEAST_TARGET:.5f} to 1 antes a hand, not {quoted(target)}"
        )
    check_fits(stack, memory)
