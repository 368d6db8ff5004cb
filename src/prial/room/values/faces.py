"""How people appear to each other: a face, a colour, and the reactions that they can send."""

from functools import lru_cache
from typing import Literal, get_args

# Emoji old enough for every supported phone to have.
Face = Literal[
    "🦊", "🐼", "🦉", "🐸", "🐯", "🐧", "🐙", "🦁", "🐱", "🐶", "🐰", "🐻",
    "🐵", "🐨", "🐷", "🐘", "🦄", "🐲", "🦈", "🦆", "🐝", "🦀", "🐢", "🐺",
    "😎", "🤠", "😇", "😈", "🤓", "👻", "👽", "💀", "👑", "🎩", "🍀", "🔥",
]  # fmt: skip
Colour = Literal["blue", "orange", "green", "pink", "yellow", "purple", "teal", "red"]
Reaction = Literal["nice", "laugh", "wow", "think", "cry", "clap"]

FACES: tuple[str, ...] = get_args(Face)
COLOURS: tuple[str, ...] = get_args(Colour)

# No person can pick one of these.
_BOT_FACES = {
    "Acorn": "🐿️", "Bramble": "🦔", "Conker": "🌰", "Damson": "🍇",
    "Elder": "🌳", "Fennel": "🌿", "Gorse": "🌼", "Haw": "🍒",
}  # fmt: skip


@lru_cache(maxsize=4096)
def appearance(face: str, colour: str, bot_name: str | None, place: int) -> tuple[str, str]:
    """What the `place`th person to come to a table has picked, or else is given."""
    given = _BOT_FACES.get(bot_name, "🤖") if bot_name else FACES[place % len(FACES)]
    return face or given, colour or COLOURS[place % len(COLOURS)]
