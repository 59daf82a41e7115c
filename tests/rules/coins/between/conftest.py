import pytest

from tests.rules.coins.between.campaign import switch_on
from tests.rules.table import BEN


@pytest.fixture
def mira(table):
    return table.hero(2, 2)


@pytest.fixture
def tor(table, mira):
    return table.hero(3, 1, name="Tor", seat=BEN)


@pytest.fixture
def downtime(table, mira):
    switch_on(table, "downtime")
    table.qm("open_downtime")


@pytest.fixture
def rich(table, mira):
    switch_on(table, "wealth")
    table.qm("change_wealth", by=3)
