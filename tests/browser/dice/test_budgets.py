"""How little the dice game's commonest jobs may ask of people, with every option on."""

import pytest
from playwright.sync_api import expect

from tests.browser.dice.steps import Crew, answer, buy, hand, who
from tests.browser.measures import expect_a_light_first_load, spending
from tests.browser.steps import bar, button, dialog, felt, picture, shows, tap

SWITCHES = ("story_points", "upgrade_instead", "repeat_damage", "vicious_tens", "real_dice", "players_enter_faces")


@pytest.fixture
def crew(server, devices):
    """In a fight, with a bar."""
    crew = Crew(server, devices)
    crew.gm.do("set_options", **dict.fromkeys(SWITCHES, True))
    crew.gm.do("create_bar", title="The tide", size=4)
    crew.fight()
    return crew


def test_each_common_job_takes_a_tap_or_two_besides_one_for_each_real_die(crew):
    tablet, phone = crew.screen("tablet", crew.gm), crew.screen("small phone", crew.ada)

    # The GM calls a check: who, and what. Its player rolls, and buys something or leaves it.
    with spending(tablet, taps=2):
        tap(who(tablet, crew.hesper), "Hesper")
        tap(dialog(tablet, "What do they do?"), "Vigilance")
        shows(felt(phone), "Willpower 3, Vigilance 1", "Average")
    with spending(phone, taps=1 + 5 + 1):
        tap(phone, "Roll", exact=True)
        answer(phone, "2 successes", "1 boon", "Blank", "Blank", "Blank")
        buy(phone, "Notice something")
        shows(felt(tablet), "Success", "Notice something important")

    # It is still Hesper's turn.
    with spending(tablet, taps=2 + 5):
        tap(tablet, "Attack as Toll thugs, with Cudgel")
        tap(hand(tablet), "Roll anyway")
        answer(tablet, "2 successes", "2 successes", "Blank", "Blank", "Blank")
        shows(who(tablet, crew.hesper), "Wounds 4/14", "Acting")

    with spending(tablet, taps=1):
        tap(tablet, "Fill a box of The tide")
        expect(picture(bar(tablet, "The tide"), "1 of 4")).to_be_visible()
    with spending(tablet, taps=1):
        tap(tablet, "Undo")
        expect(picture(bar(tablet, "The tide"), "0 of 4")).to_be_visible()
    with spending(phone, taps=1):
        tap(phone, "X-card")
        expect(tablet.locator("#paused")).to_be_visible()


def test_a_players_first_load_is_under_200_kb_and_a_push_leaves_out_their_long_list_of_skills(devices, crew):
    for sheet in ("drowned", "sharpshooter"):
        crew.gm.do("reveal_npc", character=crew.gm.do("add_ready_made", sheet=sheet))
    for line in range(40):
        crew.ben.do("say", text=f"Line {line} of an evening’s talk, so that the log is a full page.")
    attack = crew.ada.do("begin_attack", character=crew.hesper, weapon="unarmed", target=crew.keeper)
    check = crew.roll(attack, y=["T"], g=["SS", "AA"])
    phone, pushed = expect_a_light_first_load(devices, crew.ada)
    expect(button(phone, "Done with the boons")).to_be_visible()

    crew.ada.do("spend", check=check, option="notice")
    shows(felt(phone), "Notice something important")
    assert ("Maneuvers" in str(pushed), "Alchemy" in str(pushed), "Alchemy" in phone.content()) == (True, False, True)
