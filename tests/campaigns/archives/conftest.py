import pytest
from django.db import connections

from tables.live import trial


@pytest.fixture
def use_database(db):
    """Points this thread's models at a real server's database file."""
    ours, opened = connections["default"], []

    def use(server):
        opened.append(ours.copy())
        opened[-1].settings_dict["NAME"] = str(server.data / "silvertable.sqlite3")
        connections["default"] = opened[-1]

    yield use
    connections["default"] = ours
    for each in opened:
        each.close()


@pytest.fixture
def uncounted(monkeypatch):
    """An import draws its screens without counting their calls, which slows them severalfold and has its own test."""
    monkeypatch.setattr(trial, "_screen", lambda viewer, table, look: viewer.screen(table, look))
