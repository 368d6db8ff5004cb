import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import ExitStack, redirect_stdout
from dataclasses import asdict
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, Any

import typer

from prial.analysis.limits import check_whole
from prial.cli._analysis import Seed, print_table
from prial.cli._progress import progress_bar
from prial.cli._shared import Game, Json, Rule, RulesFile, house_rules, print_json, say
from prial.errors import PrialError

_MOST_WORKERS = 61  # all that a process pool can hold on Windows


class _Pool(ProcessPoolExecutor):
    def map(self, fn: Callable[..., Any], *jobs: Iterable[Any], **_: Any) -> Iterator[Any]:
        """Leave cancelling to `shutdown`: Python 3.11 trips on a cancelled job if a worker dies."""
        futures = [self.submit(fn, *job) for job in zip(*jobs, strict=True)]
        return (future.result() for future in futures)


def match(
    game: Game,
    bots: Annotated[
        list[str],
        typer.Argument(
            help="One for each seat: a level such as sharp, a baseline such as random, or your own"
            " as file.py:name or module:name.",
            show_default=False,
        ),
    ],
    hands: Annotated[int, typer.Option(help="Rounded up to whole deals.")] = 1000,
    seed: Seed = 0,
    stack: Annotated[int, typer.Option(help="Everyone's chips at the start of each hand.")] = 200,
    workers: Annotated[
        int | None, typer.Option(help="Processes to play in.", show_default="one for each core")
    ] = None,
    rules: RulesFile = None,
    rule: Rule = None,
    as_json: Json = False,
) -> None:
    """Play bots against each other, each deal from every seat."""
    from prial import arena

    if workers is not None:
        check_whole("--workers", workers, 1, _MOST_WORKERS)
    sys.path.append(str(Path.cwd()))
    with ExitStack() as running:
        pool = _Pool(workers, get_context("spawn"), _start_worker)
        running.callback(pool.shutdown, cancel_futures=True)
        running.enter_context(redirect_stdout(sys.stderr))
        try:
            scores = arena.match(
                game,
                bots,
                hands=hands,
                seed=seed,
                stack=stack,
                rules=house_rules(rules, rule),
                executor=pool,
                progress=running.enter_context(progress_bar("Playing", hands)),
            )
        except BrokenProcessPool:
            raise PrialError(f"A worker died while playing {', '.join(bots)}") from None
    played = scores[0].hands
    if as_json:
        print_json({"hands": played, "seed": seed, "bots": [asdict(score) for score in scores]})
        return
    rows = [(score.bot, f"{score.mean:+.2f}", f"± {score.ci95:.2f}") for score in scores]
    print_table(("bot", "chips a hand", "95% interval"), rows)
    say(f"{played:,} hands with stacks of {stack:,}, seed {seed}.")


def _start_worker() -> None:
    sys.stdout = sys.stderr  # what a bot prints mustn't spoil the JSON
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, and quietly
