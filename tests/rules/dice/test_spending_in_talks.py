"""What the table does with symbols that are spent in a social encounter."""

import pytest

from tests.rules.table import ANN

INNER = {"strength": "Patient", "flaw": "Greedy", "desire": "A crown", "fear": "Geese", "goal": "Stall them"}


@pytest.fixture(autouse=True)
def _talks(table, mira, odo, brute):
    table.qm("edit_character", character=brute, **INNER)
    table.qm("start_talks")


def talk(table, character, target, symbols):
    check = table.begin(character, "charm")
    table.qm("oppose_check", check=check, by=target, skill="cool")
    return table.roll(check, symbols)


@pytest.mark.parametrize(
    ("option", "names"),
    [("learn_trait", ["strength", "flaw"]), ("learn_drive", ["desire", "fear"]), ("learn_goal", ["goal"])],
)
def test_the_targets_motivations_are_learned_one_at_a_time(table, mira, brute, option, names):
    table.npc("Bystander")
    check = talk(table, mira, brute, "A" * 9)
    for at, name in enumerate(names):
        assert list(table.offers(check)[option]["choices"]) == [f"{brute}:{each}" for each in names[at:]]
        table.spend(check, option, f"{brute}:{name}")
        assert table.who(brute, ANN)["known"] == {each: INNER[each] for each in names[: at + 1]}
    assert option not in table.offers(check)


def test_four_boons_learn_a_motivation_of_any_character(table, mira, brute):
    bystander = table.npc("Bystander")
    table.spend(talk(table, mira, bystander, "AAAA"), "learn_any", f"{brute}:fear")
    assert "Brute’s fear: Geese." in table.heard(ANN)


def test_an_offer_spells_a_plural_possessive_as_the_log_does(table, mira):
    guards = table.npc("Gate guards")
    choices = table.offers(talk(table, mira, guards, "AAAA"))["learn_any"]["choices"]
    assert choices[f"{guards}:fear"] == "Gate guards’ fear"


def test_a_hidden_goal_cannot_be_learned(table, mira, brute):
    table.spend(talk(table, brute, mira, "AAA"), "hide_goal")
    assert table.offers(talk(table, mira, brute, "AAA")).keys() & {"learn_goal", "learn_drive"} == {"learn_drive"}


def test_a_boon_recovers_a_strain(table, mira, brute):
    table.harm(mira, strain=2)
    table.spend(talk(table, mira, brute, "A"), "recover_strain")
    assert table.harm_of(mira) == (0, 1)


@pytest.mark.parametrize(
    ("option", "among", "pool"),
    [
        ("ally_bonus", ["Odo"], "ggbpp"),
        ("bonus", ["Mira", "Odo"], "ggbpp"),
        ("skill_die", ["Mira", "Odo"], "yggpp"),
        ("opponent_setback", ["Brute"], "ggppk"),
        ("opponent_challenge", ["Brute"], "ggrpp"),
    ],
)
def test_a_die_waits_on_the_next_check(table, mira, brute, option, among, pool):
    table.npc("Bystander")
    check = talk(table, mira, brute, "T")
    choices = table.offers(check)[option]["choices"]
    assert list(choices.values()) == among
    table.spend(check, option, chosen := list(choices)[-1])
    assert table.pool_for(chosen) == pool
