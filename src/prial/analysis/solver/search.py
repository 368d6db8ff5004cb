"""A solve from start to finish: whole or grown, and once for each card that may be turned up."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import psutil

from prial.analysis.kernels.compiled import THREADS
from prial.analysis.solver.hands import classes
from prial.analysis.solver.heads_up import HeadsUp
from prial.analysis.solver.layout import Tree
from prial.analysis.solver.learner import Learner, tree_bytes
from prial.analysis.solver.proof import Proof
from prial.analysis.solver.saved import Summary
from prial.analysis.solver.showdown import tabulate
from prial.analysis.solver.solution import Solution
from prial.analysis.solver.tree import Turn, first_turn, lasts_over, sizes

_GIGABYTE = 10**9
_PROGRAM_BYTES = 290_000_000  # Python, NumPy, the compiler, and the threads' working rows
_GROWN_BYTES = 2 * _GIGABYTE  # unless a limit is given: a tree this big takes minutes
_SMALL = 5000  # nodes: a tree this small is quickest solved whole
_LONGEST = 90  # moves: a tree with a longer line is too big even to count

# A whole tree's biggest branch is about a quarter of the work, so a fifth thread would only wait.
_MOST_THREADS = 4


def search(
    game: HeadsUp,
    target: float,
    gigabytes: float | None,
    progress: Callable[[int, float], object] | None,
    stop: Callable[[], bool],
    threads: int = min(THREADS, _MOST_THREADS),
) -> Solution:
    root, chances = first_turn(game), game.turn_ups()
    hands = {card: tabulate(classes(game.rules, card)) for card in chances}
    limit = min(psutil.virtual_memory().available, (gigabytes or float("inf")) * _GIGABYTE)
    widest = max(len(each.share) for each in hands.values())
    whole = _is_best_whole(game, root, widest, (limit - _PROGRAM_BYTES) / len(hands))
    room = (min(limit, limit if gigabytes else _GROWN_BYTES) - _PROGRAM_BYTES) / len(hands)
    with ThreadPoolExecutor(threads) as pool:
        seats, each_threads = ((None,), threads) if whole else ((0, 1), 1)
        proofs = {}
        for card, each in hands.items():
            learners = [Learner(Tree(root, held), each, pool, each_threads) for held in seats]
            proofs[card] = Proof(learners, target, room)
        while unfinished := [proof for proof in proofs.values() if not proof.done]:
            for proof in unfinished:
                proof.advance(pool, stop)
            iterations = max(proof.iterations for proof in proofs.values())
            gap = sum(chances[card] * proof.exploitability for card, proof in proofs.items())
            if progress:
                progress(iterations, gap)
    value = sum(chances[card] * (proof.least + proof.most) / 2 for card, proof in proofs.items())
    summary = Summary(game, value, gap, iterations, sum(proof.nodes for proof in proofs.values()))
    turns = {
        (card or "", line): choices
        for card, proof in proofs.items()
        for learner in proof.learners
        for line, choices in learner.finish(len(classes(game.rules, card))).items()
    }
    return Solution(summary, turns)


def _is_best_whole(game: HeadsUp, root: Turn, hands: int, room: float) -> bool:
    """Growing saves little where blind play has no limit: nobody can end a hand against a blind
    player but by folding, so play goes nearly everywhere."""
    if lasts_over(root, _LONGEST):
        return False
    endless = game.has_endless_blind_play
    return all(
        (endless or nodes <= _SMALL) and tree_bytes(nodes, open_options, hands) <= room
        for nodes, open_options in sizes(root)
    )
