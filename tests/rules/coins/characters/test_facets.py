"""Writing Facets, and placing Energy in them."""

import pytest

from rules.engine.refusals import Conflict, Missing
from tests.rules.table import BEN, refused


def first_facet(hero):
    return {"character": hero.id, "facet": hero.facets[0]}


def test_a_new_facet_raises_the_level_and_is_logged(table):
    mira = table.hero(1)
    table.ann("add_facet", character=mira.id, title="Mule", energy=2)
    assert table.told == ["Mira gains “Mule” with 2 Energy, and is level 3."]
    assert table.energy(mira) == [1, 2]


def test_a_new_coin_is_usable_at_once_and_heals_nothing_else(table):
    mira = table.hero(3)
    table.qm("deal_damage", character=mira.id, amount=2)
    table.ann("place_energy", **first_facet(mira), by=1)
    assert table.told == ["Mira’s “A” goes from 3 to 4 Energy: level 4."]
    assert table.energy(mira) == [2]


def test_a_new_coin_does_not_revive(table):
    mira = table.hero(1)
    table.qm("deal_damage", character=mira.id, amount=1)
    table.ann("place_energy", **first_facet(mira), by=1)
    table.ann("add_facet", character=mira.id, title="Stubborn")
    assert (table.energy(mira), table.sheet(mira)["state"], table.sheet(mira)["level"]) == ([0, 0], "defeated", 3)


def test_a_facet_goes_down_to_one_energy_and_no_lower(table):
    mira = table.hero(3)
    table.ann("place_energy", **first_facet(mira), by=-2)
    assert table.energy(mira) == [1]
    with refused("at least 1 Energy"):
        table.ann("place_energy", **first_facet(mira), by=-1)


def test_with_the_cap_a_facet_holds_six_and_not_seven(table):
    table.qm("set_house_rules", facet_cap=True)
    mira = table.hero(6)
    with refused("at most 6 Energy"):
        table.hero(7)
    with refused("at most 6 Energy"):
        table.ann("add_facet", character=mira.id, title="Huge", energy=7)
    with refused("at most 6 Energy"):
        table.ann("place_energy", **first_facet(mira), by=1)


def test_the_qm_may_pass_the_cap_and_the_log_shows_it(table):
    table.qm("set_house_rules", facet_cap=True)
    mira = table.hero(6)
    table.qm("place_energy", **first_facet(mira), by=1)
    assert table.told[0].startswith("The QM overrules:")
    assert table.energy(mira) == [7]


def test_a_facet_from_before_the_cap_keeps_its_energy_and_may_shrink(table):
    mira = table.hero(8)
    table.qm("set_house_rules", facet_cap=True)
    table.ann("place_energy", **first_facet(mira), by=-1)
    assert table.energy(mira) == [7]


def test_a_retitled_facet_is_logged_and_never_overwrites_a_newer_title(table):
    mira = table.hero(1)
    table.qm("edit_facet", **first_facet(mira), title="Pilot", was="A")
    assert table.told == ["Mira’s “A” becomes “Pilot”."]
    with pytest.raises(Conflict):
        table.ann("edit_facet", **first_facet(mira), title="Smuggler", was="A")


def test_a_facet_may_carry_an_archetype_and_lose_it(table):
    mira = table.hero(1)
    table.ann("edit_facet", **first_facet(mira), archetype="expert")
    table.ann("edit_facet", **first_facet(mira), title="Pilot")
    assert table.sheet(mira)["facets"][0]["archetype"] == "expert"
    table.ann("edit_facet", **first_facet(mira), archetype="")
    assert table.sheet(mira)["facets"][0]["archetype"] is None


def test_a_relationship_may_name_an_npc_or_a_faction(table):
    mira = table.hero({"kind": "relationship"})
    table.ann("edit_facet", **first_facet(mira), names="The Harbour Guild")
    assert table.sheet(mira)["facets"][0]["names"] == "The Harbour Guild"


def test_a_relationship_with_a_pc_follows_their_new_name_and_can_still_be_edited(table):
    mira, tor = table.hero({"kind": "relationship"}), table.hero(1, name="Tor", seat=BEN)
    table.ann("edit_facet", **first_facet(mira), names="tor")
    table.ben("edit_character", character=tor.id, name="Torvald")
    assert table.sheet(mira)["facets"][0]["names"] == "Torvald"
    table.ann("edit_facet", **first_facet(mira), names="The Guild", was="Torvald")
    assert table.sheet(mira)["facets"][0]["names"] == "The Guild"


def test_a_removed_facet_takes_its_energy_but_the_only_one_stays(table):
    mira = table.hero(2, 1)
    table.ann("remove_facet", **first_facet(mira))
    assert table.told == ["Mira gives up “A”, and is level 1."]
    with refused("needs one Facet"):
        table.ann("remove_facet", character=mira.id, facet=mira.facets[1])


def test_the_facet_with_the_last_energy_stays(table):
    mira = table.hero(1, 1)
    table.qm("deal_damage", character=mira.id, amount=1, facets=mira.facets[1:])
    with refused("last Energy"):
        table.ann("remove_facet", **first_facet(mira))


def test_a_facet_stays_while_it_is_in_an_open_check(table):
    mira = table.hero(1, 2)
    check = table.call(mira, "T", using=mira.facets[:1])
    with refused("in an open check"):
        table.ann("remove_facet", **first_facet(mira))
    table.ann("accept_check", check=check)
    table.ann("remove_facet", **first_facet(mira))
    assert table.energy(mira) == [2]


def test_a_facet_is_reached_only_through_its_own_character(table):
    mira, tor = table.hero(1), table.hero(1, name="Tor", seat=BEN)
    with refused("That Facet", Missing):
        table.ann("place_energy", character=mira.id, facet=tor.facets[0], by=1)


def test_a_player_cannot_heal_by_moving_energy_out_and_in(table):
    mira = table.hero(3, 2)
    first, second = mira.facets
    table.qm("deal_damage", character=mira.id, amount=2, facets=[first, first])
    with refused("Spent Energy stays in “A”"):
        table.ann("place_energy", character=mira.id, facet=first, by=-2)
    with refused("Spent Energy stays in “A”"):
        table.ann("remove_facet", character=mira.id, facet=first)
    table.ann("place_energy", character=mira.id, facet=first, by=-1)
    table.ann("place_energy", character=mira.id, facet=second, by=1)
    assert table.energy(mira) == [0, 3]


def test_a_player_cannot_move_out_their_last_energy(table):
    mira = table.hero(3)
    table.qm("deal_damage", character=mira.id, amount=2)
    with refused("last Energy"):
        table.ann("place_energy", character=mira.id, facet=mira.facets[0], by=-1)
