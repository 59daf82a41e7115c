"""Wealth comes only from the story."""

import pytest

from tests.rules.coins.between.campaign import switch_on, wealth


@pytest.mark.parametrize("by", [0, -1])
def test_a_table_starts_with_none_and_cannot_have_less(table, by):
    switch_on(table, "wealth")
    table.qm("change_wealth", by=by)
    assert (wealth(table), table.told) == (0, [])


def test_a_gain_is_told_with_its_story(table):
    switch_on(table, "wealth")
    table.qm("change_wealth", by=2, note="The duke’s ransom")
    assert table.told == ["Wealth +2, for 2 in all. The duke’s ransom."]
