"""Writing on cards."""

import pytest

from rules.engine.refusals import Forbidden, Missing
from tests.rules.coins.checks.party import card, charge, companion, foe, vehicle
from tests.rules.table import refused

banks = pytest.mark.parametrize("bank", [companion, vehicle])


@banks
def test_any_player_writes_the_words_on_the_partys_cards(table, bank):
    made = bank(table, 1)
    table.ann("rename_card", card=made.id, name="Wren")
    table.ben("edit_card_facet", card=made.id, facet=made.facets[0], title="Quick", note="Outruns things")
    seen = card(table, made)
    assert (seen["name"], seen["facets"][0]["title"], seen["facets"][0]["note"]) == ("Wren", "Quick", "Outruns things")


@banks
def test_only_the_qm_gives_a_card_energy(table, bank):
    made = bank(table, 1)
    table.qm("change_card_energy", card=made.id, facet=made.facets[0], by=-1)
    facet = table.ann("add_card_facet", card=made.id, title="Second wind", energy=30)
    with refused("Only the QM", Forbidden):
        table.ann("change_card_energy", card=made.id, facet=facet, by=1)
    assert charge(table, made) == [0, 0]
    table.qm("change_card_energy", card=made.id, facet=facet, by=1)
    table.qm("add_card_facet", card=made.id, title="Guns", energy=2)
    assert charge(table, made) == [0, 1, 2]


def test_energy_stays_between_empty_and_full_and_full_is_at_least_one(table):
    pip = companion(table, 2)
    for by, left in [(-5, 0), (5, 2)]:
        table.qm("change_card_energy", card=pip.id, facet=pip.facets[0], by=by)
        assert charge(table, pip) == [left]
    with refused("holds from 1 to"):
        table.qm("change_card_energy", card=pip.id, facet=pip.facets[0], by=-2, full=True)


def test_a_card_keeps_one_facet_and_a_vehicle_its_hull(table):
    pip, kite = companion(table, 1, 2), vehicle(table, 1, 1)
    table.qm("remove_card_facet", card=pip.id, facet=pip.facets[0])
    with refused("needs one Facet"):
        table.qm("remove_card_facet", card=pip.id, facet=pip.facets[1])
    with refused("keeps its Hull"):
        table.qm("remove_card_facet", card=kite.id, facet=kite.facets[0])


@banks
def test_what_is_in_an_open_check_is_not_removed(table, bank):
    made = bank(table, 1, 1)
    check = table.call(table.hero(1), "T", using=made.facets[1:])
    for name, sent in [("remove_card", {}), ("remove_card_facet", {"facet": made.facets[1]})]:
        with refused("in an open check"):
            table.qm(name, card=made.id, **sent)
    table.ann("accept_check", check=check)
    table.qm("remove_card", card=made.id)
    assert card(table, made) is None


def test_no_player_writes_on_a_foe_and_a_hidden_one_is_not_there(table):
    ogre = foe(table, 1)
    with refused("not at this table", Missing):
        table.ann("rename_card", card=ogre.id, name="Bunny")
    table.qm("reveal_foe", foe=ogre.id)
    with refused("Only the QM", Forbidden):
        table.ann("rename_card", card=ogre.id, name="Bunny")
