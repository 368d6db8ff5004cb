"""How a game speaks."""

from unicodedata import bidirectional


def isolated(name: str) -> str:
    """A name that can't reorder the sentence around it, as a Hebrew or Arabic one would."""
    if name.isascii() or not any(bidirectional(char) in ("R", "AL", "AN") for char in name):
        return name
    return f"\u2068{name}\u2069"
