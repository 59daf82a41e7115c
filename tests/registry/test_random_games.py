"""Hypothesis plays whole games from the registry. `GameNight` checks secrets and screens after every command."""

import secrets
from collections import Counter

from hypothesis import Phase, given, note, settings
from hypothesis import strategies as st

from rules.coins.characters.character import Character
from rules.coins.checks.check import Check
from rules.coins.game import COINS
from rules.common.bar import Bar
from tables.path import TABLE_COMMANDS
from tests.registry.game_night import GameNight
from tests.registry.plots import PLOTS

GAMES, TURNS = 3, 200
WEIGHTS = {
    **dict.fromkeys(TABLE_COMMANDS, 0.1),
    **dict.fromkeys(("remove_character", "full_rest", "discard_draft", "add_facet", "set_house_rules", "say"), 0.4),
    **dict.fromkeys(("create_bar", "edit_bar", "deal_damage", "edit_character", "draft_check", "call_check"), 2),
    "undo": 2,
    "delete_campaign": 0,
}
"""How often a command is drawn, where that is not 1."""
LEADS_TO = {
    "draft_check": ("set_condition", "edit_draft"),
    "edit_draft": ("set_condition", "call_check"),
    "set_condition": ("edit_draft", "call_check"),
    "call_check": ("use_facet", "use_facet", "overrule_result"),
    "use_facet": ("burn", "burn", "flip"),
    "flip": ("burn", "accept_check"),
    "burn": ("burn", "accept_check"),
    "accept_check": ("place_revival_coin", "deal_damage", "undo"),
    "overrule_result": ("place_revival_coin",),
    "deal_damage": ("take_damage", "flip_against_loss", "call_check", "call_check"),
    "create_bar": ("create_bar", "mark_bar", "edit_bar"),
    "edit_bar": ("mark_bar", "remove_bar"),
    "edit_character": ("undo", "assign_character"),
    **dict.fromkeys(("edit_facet", "propose_action", "place_energy"), ("undo",)),
}
"""What mostly comes next, once a command has worked."""
DEPTHS = (
    *("coin_burned", "defeated", "held_on", "lost", "revived", "bar_started", "bar_revealed", "reasons_hidden"),
    *("notes_written", "undo by a qm", "undo by a player", "purely secret"),
)
"""What the games must come to between them, or they have tested too little."""


def check_the_rules(state):
    for character in state.all(Character):
        assert character.facets
        assert all(0 <= facet.energy <= facet.full and facet.full >= 1 for facet in character.facets)
        assert (character.state == "standing") == (character.energy > 0)
        assert 0 <= character.damage_owed < max(character.energy, 1)
    for check in state.all(Check):
        assert state.find(Character, check.character)
        assert check.target >= 0
    for bar in state.all(Bar):
        assert 0 <= bar.marks <= bar.size
        assert bar.after is None or not state.find(Bar, bar.after).has_ended


def play_a_game(night, random, seen):
    play, names, following = night.play, list(night.commands), ()
    plots = dict(zip(random.sample(range(TURNS), len(PLOTS)), PLOTS, strict=True))
    weights = [WEIGHTS.get(name, 1) for name in names]
    for turn in range(TURNS):
        if turn in plots:
            plots[turn](night)
        if sum(each.is_standing for each in night.table.state.all(Character)) < 2:
            play("create_character")
        name = random.choice(following) if following and random.random() < 0.8 else random.choices(names, weights)[0]
        following = LEADS_TO.get(name, ()) if play(name) else ()
        # What has hardly worked is tried again and again, so that the rarest commands catch their moment.
        if untried := [name for name in COINS.commands if seen[name] + night.seen[name] < 2]:
            play(random.choice(untried))
        if turn % 40 == 20:
            night.glance()
    night.compare_with_fresh_pages()
    night.page_through_the_logs()
    night.check_what_is_saved()


def test_random_games_keep_the_rules_the_secrets_and_the_screens(db, monkeypatch):
    seen = Counter()

    # A game is far too long to shrink, so a failure tells its last moves instead.
    @settings(max_examples=GAMES, phases=[Phase.generate])
    @given(st.randoms(use_true_random=True))
    def play(random):
        monkeypatch.setattr(secrets, "choice", random.choice)
        night = GameNight(COINS, random, check_the_rules)
        try:
            play_a_game(night, random, seen)
        finally:
            note("\n".join(night.story[-15:]))
        seen.update(night.seen)

    play()
    assert [name for name in (*COINS.commands, *DEPTHS) if not seen[name]] == []
