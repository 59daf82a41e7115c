"""Starting a scripted table in one of the home page's ways."""

from rules.coins.game import COINS
from rules.engine.play import Play
from tests.rules.table import QM, Scripted


def begin(table, way):
    keys = (f"first{number}" for number in range(1000))
    play = Play(table.state, QM, table.seats, Scripted("", (), None), keys.__next__)
    COINS.beginnings[way].set_up(play)
    table.state, table.events = play.state, play.events
