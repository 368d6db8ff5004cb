"""The bots at home Brag and Teen Patti."""

from prial.bots.games.brag.baselines import blind, matcher, raiser, tight
from prial.bots.games.brag.levels import easy, steady
from prial.bots.games.brag.sharp import coach, sharp
from prial.bots.lineup import Lineup

LINEUP = Lineup(easy, steady, sharp, matcher, raiser, blind, tight, coach)
