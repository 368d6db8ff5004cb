"""What a seat may know about a hand of Casino Brag."""

from dataclasses import dataclass

from prial.cards import Cards
from prial.engine.view import Player, View
from prial.games.casino.rules import CasinoRules


@dataclass
class CasinoPlayer(Player):
    ante: int
    play: int
    pair_plus: int


@dataclass(slots=True, kw_only=True)
class CasinoView(View):
    rules: CasinoRules
    players: tuple[CasinoPlayer, ...]
    dealer: Cards
