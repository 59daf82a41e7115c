import pytest

from tests.rules.table import BEN


@pytest.fixture
def mira(table):
    return table.hero(2)


@pytest.fixture
def tor(table, mira):
    return table.hero(2, name="Tor", seat=BEN)
