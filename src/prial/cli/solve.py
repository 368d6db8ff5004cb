from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from prial.cli._progress import progress_bar
from prial.cli._shared import Json, errors, print_json, say


def solve(
    stack: Annotated[int, typer.Option(help="Each player's chips before the ante of 2.")] = 10,
    target: Annotated[
        float, typer.Option(help="Stop when exploitable by this many antes a hand.")
    ] = 0.001,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save it.", show_default="in your data folder"),
    ] = None,
    memory: Annotated[
        float | None,
        typer.Option(metavar="GB", help="Refuse a stack that needs more.", show_default="all free"),
    ] = None,
    as_json: Json = False,
) -> None:
    """Solve two-player Brag, and save the strategy for the Solver page."""
    from prial.analysis import solver
    from prial.analysis.solver import saved

    solver.check_request(stack, target, memory)
    path = save.expanduser() if save else saved.usual_path(stack)
    saved.check_writable(path)
    started, shown = perf_counter(), 0.0
    with progress_bar(f"Solving a stack of {stack}", 1) as advance:

        def report(iterations: int, exploitability: float) -> None:
            nonlocal shown
            # Exploitability falls about as fast as the iterations rise.
            done = max(shown, target / max(exploitability, target))
            advance(done - shown)
            shown = done
            if errors.is_terminal or not as_json:
                errors.print(f"{iterations:>7,} iterations: exploitable by {exploitability:.5f}")

        solution = solver.solve(stack, target, memory=memory, progress=report)
    seconds = perf_counter() - started
    earlier = None if save else saved.saved_solves().get(stack)
    outdone = earlier is not None and earlier.exploitability < solution.exploitability
    if not outdone:
        solution.save(path)
    if as_json:
        print_json(solution.as_dict() | {"seconds": round(seconds, 2), "file": str(path)})
        return
    say(f"Stack {stack}: {solution.nodes:,} nodes, solved in {seconds:.1f} s.")
    say(f"Value to the first player: {solution.value:+.5f} antes a hand.")
    say(f"Exploitability: {solution.exploitability:.5f} antes a hand.")
    say(f"Kept the closer solve already in {path}." if outdone else f"Saved in {path}.")
    if not save:
        say("To walk through it, run `prial serve` and open the Solver page.")
