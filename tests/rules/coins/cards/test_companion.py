"""Companions."""

import pytest

from rules.engine.refusals import Forbidden, Missing
from tests.rules.coins.checks.party import card, charge, companion, pair, switch_off
from tests.rules.table import ANN, BEN, CAST, refused


def spent(table):
    mira, pip = table.hero(1), companion(table, 1, price="Fame")
    check = table.call(mira, "T", using=pip.facets)
    table.ann("burn", check=check, facet=pip.facets[0])
    return mira, pip, check


def test_a_companion_has_facets_and_a_price_for_all_to_see(table):
    pip = companion(table, 2, 1, price="Fame")
    assert table.told == ["Pip joins the party: P (2) and Q (1). Their price: Fame."]
    assert {(card(table, pip, seat)["energy"], card(table, pip, seat)["price"]) for seat in CAST} == {(3, "Fame")}


def test_any_character_adds_the_facets_that_apply_flips_them_free_and_burns_them(table):
    pip = companion(table, 3, 1)
    for seat, hero, left in zip((ANN, BEN), pair(table), (2, 1), strict=True):
        check = table.call(hero, "TT", using=hero.facets)
        table.do(seat, "use_facet", check=check, facet=pip.facets[0])
        table.do(seat, "burn", check=check, facet=pip.facets[0])
        table.flip(check, "H" * (2 + left), seat)
        assert (table.check(check)["unused"], charge(table, pip), table.energy(hero)) == (0, [left, 1], [2])


def test_at_no_energy_its_loyalty_is_gone(table):
    mira, _, _ = spent(table)
    assert table.told[-1] == "Loyalty spent. Pip does no more until their price is paid (Fame)."
    assert [each["id"] for each in table.moves(table.call(mira, "T"))["facets"]] == mira.facets


def test_rest_does_not_restore_it_and_the_qm_does_when_the_price_is_met(table):
    _, pip, _ = spent(table)
    table.qm("full_rest")
    with refused("Only the QM", Forbidden):
        table.ann("pay_price", companion=pip.id)
    assert charge(table, pip) == [0]
    table.qm("pay_price", companion=pip.id)
    assert charge(table, pip) == [1]


def test_it_leaves_if_its_price_goes_unmet_and_may_be_won_back(table):
    pip = companion(table, 2)
    check = table.call(table.hero(1), "T")
    table.qm("lose_companion", companion=pip.id)
    with refused("already left"):
        table.qm("lose_companion", companion=pip.id)
    with refused("That Facet", Missing):
        table.ann("use_facet", check=check, facet=pip.facets[0])
    table.qm("pay_price", companion=pip.id)
    table.ann("use_facet", check=check, facet=pip.facets[0])
    assert table.check(check)["unused"] == 3


def test_it_does_not_leave_in_mid_check(table):
    _, pip, _ = spent(table)
    with refused("in an open check"):
        table.qm("lose_companion", companion=pip.id)


def test_it_does_not_grow_with_the_party_but_when_the_qm_says(table):
    table.hero(1)
    pip = companion(table, 2)
    table.qm("level_up")
    assert card(table, pip)["level"] == 2
    table.qm("change_card_energy", card=pip.id, facet=pip.facets[0], by=1, full=True)
    assert (card(table, pip)["level"], charge(table, pip)) == (3, [3])


def test_the_table_writes_its_price(table):
    pip = companion(table, 1)
    table.ben("set_price", companion=pip.id, price="Pie", was="")
    with refused("Someone else changed this"):
        table.ann("set_price", companion=pip.id, price="Love", was="")
    assert card(table, pip)["price"] == "Pie"


@pytest.mark.parametrize("name", ["pay_price", "lose_companion"])
def test_switched_off_it_is_nowhere_and_loses_nothing(table, name):
    mira, pip = table.hero(1), companion(table, 2)
    switch_off(table, "companions")
    assert (card(table, pip), len(table.moves(table.call(mira, "T"))["facets"])) == (None, 1)
    with refused("switched off"):
        table.qm(name, companion=pip.id)
    table.qm("switch_module", module="companions", on=True)
    assert charge(table, pip) == [2]
