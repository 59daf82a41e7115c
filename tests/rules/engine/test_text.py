"""What people type comes back as they typed it, or is refused."""

import pytest

from rules.engine.refusals import BadInput
from tests.rules.table import refused

SCRIPTS = {
    "latin": 'Zoë’s"<b>&{0}%s\\',
    "combining": "e\u0301",
    "japanese": "銀の\u3000弾丸",
    "arabic": "رصاصة\u200fفضية",
    "persian": "می\u200cخواهم",
    "hindi": "चाँदी",
    "emoji": "👩\u200d👩\u200d👧🪙",
}


def filled(text, length):
    return (text * length)[: length - 1] + text[0]


@pytest.mark.parametrize("script", SCRIPTS)
def test_text_in_any_script_at_the_limit_comes_back_the_same(table, script):
    name, note = filled(SCRIPTS[script], 200), filled(f" {SCRIPTS[script]}\n\n\t", 10_000)
    hero = table.hero({"title": name}, name=name)
    table.ann("edit_character", character=hero.id, about=note)
    sheet = table.sheet(hero)
    assert (sheet["name"], sheet["facets"][0]["title"], sheet["about"]) == (name, name, note)
    character, history = table.state.everything()
    for thing in (character, history):
        assert thing.load(thing.key, thing.dump()) == thing
    table.ann("say", text=note)
    assert table.events[-1].text == note


@pytest.mark.parametrize("letter", ["a", "🪙"])
def test_one_character_past_the_limit_is_refused_by_name(table, letter):
    with refused("The name can be at most 200 characters, and this is 201.", BadInput):
        table.hero(1, name=letter * 201)
    with refused("The text can be at most 10,000 characters, and this is 10,001.", BadInput):
        table.ann("say", text=letter * 10_001)


@pytest.mark.parametrize("blank", ["", " \t\n", "\u3000", "\u200b\u200d", "\ufeff", "\u202e", "\xad", "\u3164"])
def test_what_shows_nothing_is_blank(table, blank):
    with refused("The name cannot be blank."):
        table.hero(1, name=blank)
    with refused("The text cannot be blank."):
        table.ann("say", text=blank)


@pytest.mark.parametrize("odd", ["\0", "\x08", "\x1b", "\x1f", "\x7f", "\x80", "\x9f", "\ud800"], ids=ascii)
def test_control_characters_and_lone_surrogates_are_not_text(table, odd):
    with refused("The name holds a character that is not text."):
        table.hero(1, name=f"Mi{odd}ra")
    with refused("The text holds a character that is not text."):
        table.ann("say", text=f"Hel{odd}lo")


@pytest.mark.parametrize("gap", ["  ", "\t", "\r\n", "\x85", "\u2028", "\u2029"], ids=ascii)
def test_a_name_is_one_trimmed_line(table, gap):
    assert table.sheet(table.hero(1, name=f"{gap}Mira{gap}Vane{gap}"))["name"] == "Mira Vane"


def test_a_name_cannot_turn_the_rest_of_a_log_line_around(table):
    assert table.sheet(table.hero(1, name="Mi\u202era\u2067"))["name"] == "Mira"


def test_line_breaks_count_once_whichever_system_typed_them(table):
    table.ann("say", text="a\r\n" * 4999 + "b\r")
    assert table.events[-1].text == "a\n" * 4999 + "b\n"
