"""Hands in bands of strength, for a rough solve that costs a fifteenth as much."""

import numpy as np
from numpy.typing import NDArray

from prial.analysis.solver.lanes import LANES
from prial.analysis.solver.showdown import Hands

BANDS = 6 * LANES


def band_of(hands: Hands) -> NDArray[np.int64]:
    """By hand. Bands are narrower at the top, since long bouts of betting are played there."""
    # A band's floor is the share of all hands that are above it.
    height = np.linspace(0, 1, BANDS, endpoint=False)
    floors = 0.6 * height**7 + 0.385 * height**3.5 + 0.015 * height
    weaker = np.append(0, hands.share.cumsum(dtype=np.float64))
    stronger = weaker[-1] - weaker[hands.ties[1:]]
    bands: NDArray[np.int64] = BANDS - np.searchsorted(floors, stronger, side="right")
    return bands.repeat(np.diff(hands.ties))


def banded(hands: Hands) -> Hands:
    """Bands in place of classes. They have no cards in common, so no part has any weight."""
    share = np.bincount(band_of(hands), hands.share, BANDS).astype(np.float32)
    weights = np.zeros((BANDS, hands.weights.shape[1]), np.float32)
    weights[:, -1] = share
    parts = np.arange(weights[:, :-1].size, dtype=np.uint16).reshape(BANDS, -1) % (3 * LANES)
    return Hands(share, np.arange(BANDS + 1, dtype=np.uint32), parts, 3 * LANES, weights, 0.0)
