from types import SimpleNamespace

import pytest


@pytest.fixture
def table(table):
    for module in ("movement", "pictures"):
        table.qm("switch_module", module=module, on=True)
    table.pictures |= {"chart", "face"}
    return table


@pytest.fixture
def road(table):
    """On show: the Gate, one sprint to the Well, and three more to the Tower."""
    gate = table.qm("add_landmark", name="Gate")
    well = table.qm("add_landmark", name="Well", near=gate)
    tower = table.qm("add_landmark", name="Tower", near=well, sprints=3)
    table.qm("show_map", on=True)
    return SimpleNamespace(gate=gate, well=well, tower=tower)


@pytest.fixture
def mira(table, road):
    hero = table.hero(2)
    table.qm("place", mover=hero.id, landmark=road.gate)
    return hero
