"""Finding a bot by its name, and saying where someone's own bot went wrong."""

import sys
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from inspect import unwrap
from operator import attrgetter
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from zlib import crc32

from prial.bots import BOTS, Bot
from prial.errors import PrialError, quoted, unknown


def find_bot(bot: str | Bot) -> Bot:
    found = _named(bot.strip()) if isinstance(bot, str) else bot
    if not callable(found):
        raise PrialError(f"{quoted(bot)} is not a bot: a bot is called with (view, moves, rng)")
    return found


def failure_of(bot: Bot, error: BaseException) -> str:
    """What a call of `bot` raised, and where."""
    if code := getattr(unwrap(bot), "__code__", None):
        return _failure(error, code.co_filename)
    # A callable object or a partial has no code of its own, so go by where the call led.
    called = extract_tb(error.__traceback__)[1:]
    return _failure(error, called[0].filename if called else None)


def _failure(error: BaseException, file: str | None) -> str:
    """The last line reached in `file` is the one that the bot's author can mend."""
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == file]
    where = f" (line {lines[-1]} of {file})" if lines else ""
    return f"{type(error).__name__}: {error}{where}"


def _named(name: str) -> Bot:
    source, colon, attribute = name.rpartition(":")  # a path on Windows has a colon too
    if not colon:
        if name.lower() not in BOTS:
            raise PrialError(f"{unknown('bot', name, BOTS)} (name your own as file.py:name)")
        return BOTS[name.lower()]
    refusal, path = f"Can't load {quoted(name)}", Path(source.removesuffix(".py") + ".py")
    is_path = source.endswith(".py") or path.name != f"{source}.py"
    try:
        module = _run_file(path.resolve()) if is_path else import_module(source)
    except (Exception, SystemExit) as error:
        frames = extract_tb(error.__traceback__)
        file = next((frame.filename for frame in frames if frame.name == "<module>"), None)
        raise PrialError(f"{refusal}: {_failure(error, file)}") from error
    try:
        found: Bot = attrgetter(attribute)(module)
    except AttributeError:
        file = getattr(module, "__file__", None)
        fault = f"{file or source} has no {quoted(attribute)}"
        if path.is_file() and not (file and path.samefile(file)):
            fault += f". For the file in this folder, write {path}:{attribute}"
        raise PrialError(f"{refusal}: {fault}") from None
    return found


@cache
def _run_file(path: Path) -> ModuleType:
    """The module gets a name of its own, so that a `random.py` neither hides nor is hidden."""
    spec = spec_from_file_location(f"_prial_bot_{crc32(bytes(path))}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(path.parent))  # for the modules beside it
    spec.loader.exec_module(module)
    return module
