"""A progress bar for long commands. It goes to stderr, so piped output stays clean."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from prial.cli._shared import errors


@contextmanager
def progress_bar(title: str, total: float) -> Iterator[Callable[[float], None]]:
    """Show a bar while the block runs. Call what it yields with each amount of work done."""
    from rich.progress import Progress

    unseen = not errors.is_terminal
    with Progress(console=errors, transient=True, redirect_stdout=False, disable=unseen) as bar:
        yield partial(bar.advance, bar.add_task(title, total=total))
