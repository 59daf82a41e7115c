"""Picking Facets, and flipping their coins."""

import pytest

from rules.engine.refusals import Forbidden, Missing
from tests.rules.table import BEN, QM, refused


def test_the_pool_is_the_current_energy_of_the_facets_picked(table):
    mira = table.hero(3, 2, 4)
    table.qm("deal_damage", character=mira.id, amount=1, facets=mira.facets[:1])
    assert table.check(table.call(mira, "T", using=mira.facets[:2]))["unused"] == 4


def test_a_facet_picked_twice_counts_once(table):
    mira = table.hero(2)
    assert table.check(table.call(mira, "T", using=mira.facets * 2))["unused"] == 2


def test_with_no_facet_there_is_one_coin_of_basic_effort(table):
    check = table.call(table.hero(3), "T")
    assert (table.moves(check)["flippable"], table.moves(check)["basic_effort"]) == (1, True)
    assert table.ann("flip", check=check, lands="H") == "H"
    with refused("no coins left"):
        table.flip(check, "H")


def test_basic_effort_stands_in_when_the_facets_picked_are_empty(table):
    mira = table.hero(1, 1)
    table.qm("deal_damage", character=mira.id, amount=1, facets=mira.facets[:1])
    table.flip(table.call(mira, "T", using=mira.facets[:1]), "H")
    assert table.told == ["Mira flips heads with basic effort."]


@pytest.mark.parametrize(("energy", "left"), [(1, 0), (3, 2)])
def test_a_basic_effort_flip_counts_as_one_of_a_facet_that_joins_later(table, energy, left):
    mira = table.hero(energy)
    check = table.call(mira, "T")
    table.flip(check, "H")
    table.ann("use_facet", check=check, facet=mira.facets[0])
    assert (table.check(check)["unused"], table.check(check)["heads"]) == (left, 1)


def test_coins_go_one_by_one_or_several_or_all_at_once_and_each_only_once(table):
    mira = table.hero(6)
    check = table.call(mira, "TTT", using=mira.facets)
    table.flip(check, "H")
    table.flip(check, "TH")
    with refused("only 3 coins left"):
        table.flip(check, "HHHH")
    table.ann("flip", check=check, lands="TTH")
    assert "".join(coin["face"] for coin in table.check(check)["coins"]) == "HTHTTH"
    with refused("no coins left"):
        table.ann("flip", check=check)


def test_flipping_costs_nothing(table):
    mira = table.hero(2)
    check = table.call(mira, "T", using=mira.facets)
    table.flip(check, "TT")
    table.ann("accept_check", check=check)
    assert table.check(table.call(mira, "T", using=mira.facets))["unused"] == 2


def test_only_the_player_or_the_qm_acts_in_a_check_and_with_their_own_facets(table):
    mira, tor = table.hero(1), table.hero(1, name="Tor", seat=BEN)
    check = table.call(mira, "T")
    with pytest.raises(Forbidden):
        table.flip(check, "H", BEN)
    with pytest.raises(Missing):
        table.ann("use_facet", check=check, facet=tor.facets[0])
    assert table.flip(check, "H", QM) == "H"


@pytest.mark.parametrize("name", ["flip", "burn"])
def test_two_screens_making_the_same_move_make_it_once(table, name):
    mira = table.hero(3)
    check = table.call(mira, "TT", using=mira.facets)
    table.ann("flip", check=check, coins=1, used=0, lands="T")
    with refused("look again first"):
        table.qm(name, check=check, used=0, **({"facet": mira.facets[0]} if name == "burn" else {}))


def test_a_facet_added_in_mid_check_is_announced(table):
    mira = table.hero(1, 1)
    check = table.call(mira, "T", using=mira.facets[:1])
    table.flip(check, "H")
    table.ann("use_facet", check=check, facet=mira.facets[1])
    assert table.told == ["Mira adds “B” in mid-check."]
    assert [facet["late"] for facet in table.check(check)["facets"]] == [False, True]


def test_by_option_facets_are_fixed_before_the_first_flip(table):
    table.qm("set_house_rules", late_facets=False)
    mira = table.hero(2, 1)
    check = table.call(mira, "T")
    table.ann("use_facet", check=check, facet=mira.facets[0])
    table.flip(check, "H")
    with refused("fixed before the first flip"):
        table.ann("use_facet", check=check, facet=mira.facets[1])
    with refused("fixed before the first flip"):
        table.ann("drop_facet", check=check, facet=mira.facets[0])
    assert [facet["available"] for facet in table.moves(check)["facets"]] == [False, False]


def test_the_qm_may_let_in_a_late_facet_and_the_log_shows_it(table):
    table.qm("set_house_rules", late_facets=False)
    mira = table.hero(2)
    check = table.call(mira, "T")
    table.flip(check, "H")
    table.qm("use_facet", check=check, facet=mira.facets[0])
    assert table.told == ["The QM allows it: Mira adds “A” in mid-check."]


def test_a_player_may_leave_out_a_facet_until_its_coins_are_used(table):
    mira = table.hero(2, 1, 1)
    check = table.call(mira, "TT", using=mira.facets)
    table.flip(check, "TTT")
    table.ann("drop_facet", check=check, facet=mira.facets[2])
    with refused("only the QM can strike it"):
        table.ann("drop_facet", check=check, facet=mira.facets[1])


def test_the_qm_has_the_last_word_on_a_facet(table):
    mira = table.hero(2)
    check = table.call(mira, "T", using=mira.facets)
    table.qm("drop_facet", check=check, facet=mira.facets[0])
    with refused("The QM has ruled that “A” does not apply here."):
        table.ann("use_facet", check=check, facet=mira.facets[0])
    table.qm("use_facet", check=check, facet=mira.facets[0])
    assert (table.check(check)["unused"], table.moves(check)["facets"][0]["struck"]) == (2, False)


def test_a_struck_facet_takes_the_latest_flips_with_it_and_gets_back_what_it_burned(table):
    mira = table.hero(2, 3)
    check = table.call(mira, "TTT", using=mira.facets)
    table.flip(check, "THHH")
    table.ann("burn", check=check, facet=mira.facets[1])
    table.qm("drop_facet", check=check, facet=mira.facets[1])
    assert table.told == ["The QM strikes Mira’s “B”, and 3 coins with it."]
    assert ([coin["face"] for coin in table.check(check)["coins"]], table.energy(mira)) == (["T", "H"], [2, 3])


def test_a_struck_facet_takes_no_more_coins_than_it_could_have_brought(table):
    mira = table.hero(4, 1)
    check = table.call(mira, "TTT", using=mira.facets)
    table.flip(check, "HHHHH")
    table.qm("deal_damage", character=mira.id, amount=3, facets=[mira.facets[0]] * 3)
    table.qm("drop_facet", check=check, facet=mira.facets[1])
    assert table.check(check)["heads"] == 4


@pytest.mark.parametrize(("struck", "left"), [(0, "H"), (1, "TTTT")])
def test_striking_a_facet_leaves_the_flips_that_only_the_other_could_have_brought(table, struck, left):
    mira = table.hero(4, 1)
    check = table.call(mira, "T", using=mira.facets[:1])
    table.flip(check, "TTTT")
    table.ann("use_facet", check=check, facet=mira.facets[1])
    table.flip(check, "H")
    table.qm("drop_facet", check=check, facet=mira.facets[struck])
    assert "".join(coin["face"] for coin in table.check(check)["coins"]) == left
