"""A campaign's options, and the tables that begin with them."""

from itertools import count

import pytest

from rules.coins.game import COINS
from rules.engine.chance import Chance
from rules.engine.play import Play
from tests.rules.table import ANN, QM

DEFAULTS = {
    "starting_level": 1,
    "facet_cap": False,
    "late_facets": True,
    "burning": "any",
    "harder_revival": True,
    "show_odds": True,
    "real_challenge": False,
    "players_enter_faces": False,
}
OTHERS = [(name, not usual) for name, usual in DEFAULTS.items() if isinstance(usual, bool)]


def test_a_new_campaign_has_the_default_of_each_option(table):
    assert table.view(ANN)["house_rules"] == DEFAULTS


@pytest.mark.parametrize(
    ("name", "value"), [*OTHERS, ("starting_level", 3), ("burning", "archetype"), ("burning", "none")]
)
def test_an_option_changes_alone_and_is_announced_both_ways(table, name, value):
    table.qm("set_house_rules", **{name: value})
    assert table.view(ANN)["house_rules"] == DEFAULTS | {name: value}
    table.qm("set_house_rules", **{name: DEFAULTS[name]})
    there, back = table.heard(ANN)
    assert there != back


def test_setting_an_option_to_what_it_is_says_nothing(table):
    table.qm("set_house_rules", **DEFAULTS)
    assert table.told == []


def test_the_demo_is_ready_to_play(table):
    keys = map(str, count())
    play = Play(table.state, QM, table.seats, Chance(min), lambda: next(keys))
    COINS.set_up_demo(play)
    table.state = play.state
    assert [(each["level"], each["unplaced"]) for each in table.view(ANN)["hand"]["unclaimed"]] == [(3, 0)] * 3
    assert (len(table.view(ANN)["bars"]), len(table.view(QM)["bars"])) == (1, 2)
