"""Whom a relationship names."""

import pytest

from tests.rules.coins.checks.party import bond
from tests.rules.table import BEN


def named(table, hero):
    return table.sheet(hero)["facets"][0]["names"]


@pytest.mark.parametrize("is_written_first", [True, False])
@pytest.mark.parametrize("words", ["tor", "Vale", "Tor V", "to", "TOR VALE"])
def test_part_of_a_name_is_enough_whichever_comes_first(table, words, is_written_first):
    mira = table.hero(2, name="Mira Vale")
    if is_written_first:
        bond(table, mira, words)
    tor = table.hero(1, name="Tor Vale", seat=BEN)
    if not is_written_first:
        bond(table, mira, words)
    assert named(table, mira) == "Tor Vale"
    table.ann("give_help", check=table.call(tor, "T"), character=mira.id)
    assert table.told == ["Mira Vale helps Tor Vale, with one more coin and “A”."]


@pytest.mark.parametrize(
    ("words", "whom"),
    [("Vale", "Vale"), ("To", "To"), ("Tor", "Tor Vale"), ("Torv", "Torvald Vale"), ("ale", "ale"), ("", "")],
)
def test_what_fits_several_or_none_stays_as_written(table, words, whom):
    mira = table.hero(2)
    for name in ("Tor Vale", "Torvald Vale"):
        table.hero(1, name=name, seat=BEN)
    bond(table, mira, words)
    assert named(table, mira) == whom


def test_a_newcomer_takes_over_no_relationship_that_already_has_its_character(table):
    mira, _ = table.hero(2), table.hero(1, name="Tor Vale", seat=BEN)
    bond(table, mira, "Tor")
    table.hero(1, name="Tor", seat=BEN)
    assert named(table, mira) == "Tor Vale"
