"""An offer says whom it would drop, and after real dice an injury can wait for its own."""

import pytest

from tests.rules.table import ANN, QM


def drops(table, check, option, seat=QM):
    return list(next(each for each in table.check(check, seat)["offers"] if each["id"] == option)["drops"].values())


@pytest.mark.parametrize("spare", [0, 1])
@pytest.mark.parametrize(
    ("skill", "option", "kind", "most"),
    [
        ("cool", "strain", "strain", 12),
        ("arcana", "spell_strain", "strain", 9),
        ("arcana", "spell_wound", "wounds", 12),
    ],
)
def test_a_bane_says_so_exactly_if_it_drops_the_roller(table, mira, skill, option, kind, most, spare):
    table.harm(mira, **{kind: most - spare})
    check = table.roll(table.begin(mira, skill), "t")
    assert drops(table, check, option) == ([] if spare else ["Mira"])
    table.spend(check, option, then=[50] * (kind == "wounds" and not spare))
    assert (table.who(mira)["state"] == "standing") == bool(spare)


@pytest.mark.parametrize("spare", [0, 1])
@pytest.mark.parametrize(
    ("option", "qualities", "symbols", "dealt"),
    [("extra_damage", "", "SA", 4 + 2), ("linked", "Linked 1", "SAA", 4 + 4), ("stun", "Stun 3", "SAA", 4 + 3)],
)
def test_more_damage_warns_only_those_who_know_the_threshold(table, mira, option, qualities, symbols, dealt, spare):
    rival = table.npc("Rook", "rival", wound_threshold=dealt - 1 + spare)
    check = table.shoot(mira, rival, symbols, qualities)
    assert (drops(table, check, option), drops(table, check, option, ANN)) == ([] if spare else ["Rook"], [])
    table.spend(check, option, then=[] if spare else [50])
    assert (table.who(rival)["state"] == "standing") == bool(spare)


@pytest.mark.parametrize(("members", "dropped"), [(1, ["Rats"]), (2, [])])
def test_an_injury_drops_minions_only_with_the_last_and_waits_for_no_die(table, mira, members, dropped):
    rats = table.npc("Rats", "minions", members=members)
    check = table.shoot(mira, rats, "SAAA")
    assert drops(table, check, "injury") == dropped
    table.spend(check, "injury", wait=True)
    assert table.said("for an injury")


def test_a_price_in_strain_says_that_it_drops_whoever_pays(table, mira, brute):
    table.harm(mira, strain=11)
    check = table.shoot(mira, brute, "A", "Of Returning")
    assert table.offers(check)["of_returning"]["prices_that_drop"] == ["!!"]


def test_an_injury_that_waits_is_rolled_by_its_own_command(table, mira, brute):
    check = table.shoot(mira, brute, "SAAA")
    table.spend(check, "injury", wait=True)
    assert (table.check(check)["awaits_injury"], table.severities(brute)) == (True, [])
    table.qm("roll_injury", check=check, faces=[43])
    assert table.severities(brute) == [2]
