"""The memory that a solve needs, worked out in a moment for any stack."""

import os
from math import log2

import psutil

from prial.analysis.solver.hands import HANDS
from prial.analysis.solver.tree import first_turn
from prial.errors import PrialError

# The biggest branch is about a quarter of the work, so a fifth thread would only wait.
MOST_THREADS = min(4, os.cpu_count() or 1)
GIGABYTE = 10**9

_ROW_BYTES = 4 * HANDS
_NODE_BYTES = 400  # its place in the layout, and its line's name
_PROGRAM_BYTES = 300_000_000  # Python, NumPy and the compiler
_COUNTED = (6, 12, 24)  # each double the last


def bytes_needed(stack: int) -> float:
    """Counted for a short stack. A deep one would take too long, and is projected.

    Each doubling of the stack multiplies the tree by a factor, which itself grows by a nearly
    fixed factor: so the size's logarithm is close to a parabola in the stack's.
    """
    if stack <= _COUNTED[-1]:
        return _PROGRAM_BYTES + _tree_bytes(stack)
    small, middle, large = (log2(_tree_bytes(each)) for each in _COUNTED)
    growth, bend = large - middle, large - 2 * middle + small
    doublings = log2(stack / _COUNTED[-1])
    projected: float = 2 ** (large + growth * doublings + bend * doublings * (doublings + 1) / 2)
    return _PROGRAM_BYTES + projected


def check_fits(stack: int, gigabytes: float | None) -> None:
    """Refuse a solve that needs more than `gigabytes`, or than the machine has free."""
    if gigabytes is not None and not gigabytes > 0:
        raise PrialError(f"The memory limit should be more than 0 GB, not {gigabytes:g}")
    free = psutil.virtual_memory().available / GIGABYTE
    needed = bytes_needed(stack) / GIGABYTE
    limit, why = (free, "free") if gigabytes is None or gigabytes > free else (gigabytes, "allowed")
    if needed > limit:
        size = f"{needed:,.1f}" if needed < 1e9 else f"{needed:.0e}"
        raise PrialError(
            f"A stack of {stack:,} would need about {size} GB of memory, and {limit:,.1f} GB is"
            f" {why}. Try a shorter stack"
        )


def _tree_bytes(stack: int) -> int:
    """Regrets and averages for open players, and rows for a quarter of the tree in each thread."""
    root = first_turn(stack)
    rows = 2 * root.open_options + MOST_THREADS * root.nodes // 4
    return rows * _ROW_BYTES + root.nodes * _NODE_BYTES
