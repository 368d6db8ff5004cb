from collections.abc import Iterator
from glob import glob
from os.path import lexists


def expand_patterns(names: list[str]) -> Iterator[str]:
    """The files that names like *.toml stand for, since Windows' shells pass them on as typed."""
    for name in names:
        yield from ([] if lexists(name) else sorted(glob(name))) or [name]  # noqa: PTH207
