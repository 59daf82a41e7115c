"""The games that a campaign can use, by their stored names."""

from rules.coins.game import COINS

GAMES = {game.name: game for game in (COINS,)}
DEFAULT_GAME = COINS
