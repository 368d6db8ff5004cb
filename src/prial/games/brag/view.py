"""What a seat may know about a hand of Brag."""

from dataclasses import dataclass

from prial.cards import Cards
from prial.engine.view import Player, View
from prial.games.brag.rules import BragRules


@dataclass
class BragPlayer(Player):
    blind: bool
    covered: bool
    bet: int  # their latest


@dataclass(slots=True, kw_only=True)
class BragView(View):
    rules: BragRules
    players: tuple[BragPlayer, ...]
    stake: int
    due: Cards = ()  # cards the seat knows to be in this deal; a table with deck memory fills it
