import pytest


@pytest.fixture
def table(table):
    table.qm("switch_module", module="factions", on=True)
    return table
