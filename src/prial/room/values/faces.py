"""How people appear to each other: a face, a colour, and the reactions that they can send."""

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


def first_face(place: int) -> str:
    """For the person who was `place`th to come to a table, until they pick their own."""
    return FACES[place % len(FACES)]


def first_colour(place: int) -> str:
    return COLOURS[place % len(COLOURS)]


def bot_face(name: str) -> str:
    return _BOT_FACES.get(name, "🤖")
