"""Where the table has Wealth, a player cannot write a vehicle more Energy for a repair to fill."""

from tests.rules.coins.checks.party import charge, companion, vehicle
from tests.rules.table import refused


def test_a_player_adds_no_facet_to_what_wealth_buys(table):
    kite, pip = vehicle(table, 1), companion(table, 1)
    table.qm("switch_module", module="wealth", on=True)
    with refused("bought with Wealth"):
        table.ann("add_card_facet", card=kite.id, title="Guns")
    table.ann("add_card_facet", card=pip.id, title="Cook")
    table.qm("add_card_facet", card=kite.id, title="Guns")
    assert (charge(table, kite), charge(table, pip)) == ([1, 1], [1, 0])
