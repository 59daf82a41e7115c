from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from campaigns.models import Campaign
from rules.engine.commands import Command
from rules.games import GAMES
from tables.path import commands_of
from tests.registry.examples import SCENES, examples_for
from tests.support.sitters import Sitter

REGISTRY = [(game.name, name) for game in GAMES.values() for name in commands_of(game)]


@dataclass
class Example:
    command: Command
    sender: Sitter
    args: dict
    scene: SimpleNamespace
    elsewhere: SimpleNamespace
    """The same scene in another campaign."""

    def send(self, command_id=None, **changed):
        return self.sender.send(self.command.name, self.args | changed, command_id)


@pytest.fixture(scope="module")
def scenes(django_db_setup, django_db_blocker):
    """Each game's scene, twice. They are set once, since each test's changes are rolled back."""
    with django_db_blocker.unblock():
        made = {name: (SCENES[name][0](game), SCENES[name][0](game)) for name, game in GAMES.items()}
    yield made
    with django_db_blocker.unblock():
        Campaign.objects.filter(pk__in=[scene.qm.who.campaign_id for pair in made.values() for scene in pair]).delete()


@pytest.fixture(params=REGISTRY, ids="-".join)
def example(request, scenes, db):
    """Runs a test once for each command of each game."""
    game, name = GAMES[request.param[0]], request.param[1]
    scene, elsewhere = scenes[game.name]
    examples = examples_for(game, scene)
    assert name in examples, f"{name} needs an entry in tests/registry/examples.py."
    return Example(commands_of(game)[name], *examples[name], scene, elsewhere)
