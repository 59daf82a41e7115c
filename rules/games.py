"""The games that a campaign can use, by their stored names."""

from rules.coins.game import COINS
from rules.dice.game import DICE

GAMES = {game.name: game for game in (COINS, DICE)}
DEFAULT_GAME = COINS
