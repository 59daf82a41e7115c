"""Every command can be reached from a screen, and every control on a screen works."""

import pytest

from rules.games import GAMES
from tables.path import commands_of
from tests.registry.controls import check_controls, controls_in, parsed, repeated_ids


@pytest.fixture(scope="module")
def screens(scenes, django_db_blocker):
    """For each game, each seat's role and page: as it loads, veiled, and with each thing that it offers opened."""
    with django_db_blocker.unblock():
        return {name: [each for sitter in pair[0].sitters for each in _pages(sitter)] for name, pair in scenes.items()}


def _pages(sitter):
    role, html = sitter.table.seats[sitter.key].role, sitter.page()
    yield role, (page := parsed(html))
    if page.find(id="veil"):
        yield role, parsed(sitter.page(veiled=""))
    closed = sitter.screen().panels
    for opened in {each["data-opened"] for each in page.find_all(attrs={"data-opened": True})}:
        page = parsed(html)
        for name, panel in sitter.screen(opened=opened).panels.items():
            if panel != closed[name]:
                page.find(id=name).clear()
                page.find(id=name).append(parsed(panel.html))
        yield role, page


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_command_has_a_control_for_a_role_that_may_use_it(game, screens):
    offered = {(control.command, role) for role, page in screens[game.name] for control in controls_in(page)}
    commands = commands_of(game).values()
    assert [each.name for each in commands if not any((each.name, role) in offered for role in each.who)] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_control_names_a_real_command_and_only_its_arguments(game, screens):
    for role, page in screens[game.name]:
        check_controls(page, commands_of(game), role)
        assert repeated_ids(page) == []
