import pytest

from rules.games import GAMES
from tests.tables.guards.cast import a_campaign


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture
def ours(game, db):
    return a_campaign(game, "Our")


@pytest.fixture
def theirs(game, db):
    return a_campaign(game, "Their")
