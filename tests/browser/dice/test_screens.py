"""Each screen keeps the next thing to do in sight, and says what it will cost."""

import re

from playwright.sync_api import expect

from tests.browser.dice.steps import Crew, buy, hand, who
from tests.browser.measures import (
    SMALL_TABLET,
    SMALL_TARGETS,
    TOO_WIDE,
    ZOOMED,
    ZOOMED_MONITOR,
    axe_faults,
    broken_words,
    expect_uncovered,
)
from tests.browser.steps import button, close, dialog, felt, menu, my_sheet, opened, shows, tap


def _a_hit_with_boons(crew):
    check = crew.ada.do("begin_attack", character=crew.hesper, weapon="unarmed", target=crew.keeper)
    return crew.roll(check, y=["AA"], g=["S", "AA"])


def test_symbols_to_spend_say_whose_they_are_under_anothers_roll(server, devices):
    crew = Crew(server, devices)
    crew.gm.do("start_fight", skill="vigilance", faces=["-"] * 4)
    crew.gm.do("roll_the_rest", skill="vigilance", faces=["A", "-", "-", "A", "-"])
    first, last = (crew.screen("small phone", seat) for seat in (crew.ada, crew.ben))
    shows(felt(first), "Imre")
    shows(hand(first), "Hesper: 1 boon")
    shows(hand(last), "Spend 1 boon")


def test_a_newcomer_is_led_to_their_sheet_and_it_makes_their_pools(server, devices):
    crew = Crew(server, devices)
    cleo = crew.gm.join("Cleo")
    wren = cleo.do("create_character", name="Wren")
    phone = crew.screen("small phone", cleo)
    assert broken_words(phone) == broken_words(crew.screen("small phone", crew.gm)) == []
    sheet = opened(phone, "Choose Wren’s skills", "Character sheet")
    expect(menu(sheet, "Athletics")).to_be_visible()
    close(sheet)
    sheet = opened(phone, "Fill in Wren’s sheet", "Character sheet")
    menu(sheet, "Presence").select_option("3")
    tap(sheet, "Skills")
    menu(sheet, "Negotiation").scroll_into_view_if_needed()
    menu(sheet, "Negotiation").select_option("2")
    expect(button(sheet, "Gear")).to_be_in_viewport(ratio=1)
    close(sheet)
    expect(button(phone, re.compile("^(Fill in|Choose Wren)"))).to_have_count(0)

    cleo.do("mark_harm", character=wren, wounds=10, strain=10)
    vitals = phone.locator("#heading small")
    shows(vitals, "10/12")
    expect(button(phone, "Undo")).to_be_visible()
    assert vitals.evaluate("(each) => each.scrollWidth <= each.clientWidth")
    tap(phone, "Negotiation")
    shows(felt(phone), "Presence 3, Negotiation 2", "Pass 74%")


def test_a_term_explains_itself_on_the_felt_in_the_hand_on_a_card_and_on_the_sheet(server, devices):
    crew = Crew(server, devices)
    crew.fight()
    crew.gm.do("give_condition", character=crew.keeper, condition="prone")
    crew.ada.do("begin_attack", character=crew.hesper, weapon="unarmed", target=crew.keeper)
    phone = crew.screen("small phone", crew.ada)

    def explains(within, name, title, words):
        tap(within, name)
        shows(dialog(phone, title), words)
        phone.keyboard.press("Escape")

    explains(felt(phone), "Why these dice?", "What it means", "Each point adds a setback die")
    _a_hit_with_boons(crew)
    explains(felt(phone), "What do these dice show?", "How to read the dice", "Cancels a boon")
    tap(felt(phone), "What do these dice show?")
    shows(dialog(phone, "How to read the dice"), "It and a critical cancel each other whole.")
    crew.gm.do("set_options", reading="published")
    shows(dialog(phone, "How to read the dice"), "It stands even beside a critical.")
    phone.keyboard.press("Escape")
    explains(felt(phone), "4 boons", "Boon", "something extra")
    explains(hand(phone), "a free maneuver", "Maneuver", "A second costs 2 strain")
    explains(phone, "About Maud", "What it means", "Standing is a maneuver")
    explains(my_sheet(phone), "Soak", "Soak", "Brawn plus armour")
    explains(phone, "Boathook", "What it means", "Needs Brawn 3")
    assert phone.locator("[data-open]").evaluate_all("(all) => all.every((each) => window[each.dataset.open])")


def test_a_phone_shows_the_fight_and_offers_only_what_can_be_done(server, devices):
    crew = Crew(server, devices)
    crew.gm.do("mark_harm", character=crew.hesper, strain=12)
    crew.fight()
    phone = crew.screen("small phone", crew.ada)
    tap(phone, "I’ll go")
    shows(phone.locator("#thumb"), "a free maneuver")
    for each in (phone.get_by_role("list", name="Initiative slots"), button(phone, "Attack Maud")):
        expect(each).to_be_in_viewport(ratio=1)

    tap(opened(phone, "Maneuvers", "What do you do?"), "Guard")
    shows(phone.locator("#thumb"), "2 strain, which drops them")
    drawer = opened(phone, "Maneuvers", "What do you do?")
    expect(menu(drawer, "Gait").get_by_role("option")).to_have_count(2)
    tap(drawer, "The action")
    expect(button(drawer, "The action")).to_have_attribute("aria-pressed", "true")
    tap(drawer, "Aim")
    shows(phone.locator("#thumb"), "No action, and no maneuver")
    shows(phone.locator("#heading"), "12/13")
    expect(button(phone, "Boathook")).to_have_count(0)
    shows(opened(phone, "Maneuvers", "What do you do?"), "Both of this turn’s maneuvers are made")
    expect(button(drawer, "Drop prone")).to_have_count(0)
    close(drawer)

    crew.gm.do("mark_harm", character=crew.hesper, strain=2)
    shows(hand(phone), "Hesper is down")
    expect(button(phone, "Athletics")).to_have_count(0)


def test_old_symbols_and_a_players_pool_stay_out_of_the_gms_way(server, devices):
    crew = Crew(server, devices)
    crew.fight()
    _a_hit_with_boons(crew)
    tablet, phone = crew.screen("tablet", crew.gm), crew.screen("phone", crew.ada)
    expect(button(phone, "Done with the boons")).to_be_visible()
    crew.ada.do("end_turn", character=crew.hesper)
    crew.gm.do("take_turn", character=crew.thugs)
    crew.ben.do("begin_check", character=crew.doctor, skill="charm")
    for name in ("Imre is about to roll", "Cudgel", "End the encounter"):
        expect(button(tablet, name)).to_be_in_viewport(ratio=0.99)
    shows(who(tablet, crew.doctor), "Engaged ·")
    tablet.set_viewport_size({"width": 820, "height": 1180})
    assert who(tablet, crew.doctor).evaluate("(card) => card.scrollHeight <= card.clientHeight")

    expect(button(phone, "Done with the boons")).to_be_hidden()
    unspent = opened(tablet, "Unspent")
    for name in ("Done with the boons", "For 1 boon: Notice"):
        expect(button(unspent, name)).to_be_in_viewport(ratio=1)
    tap(phone, "Athletics")
    buy(phone, "Knockdown", within=opened(phone, "Unspent"))
    shows(who(tablet, crew.keeper), "Prone")
    tap(unspent, "Done with the boons")
    shows(unspent, "Nothing is left to spend")
    close(unspent)

    tap(tablet, "Cudgel")
    shows(felt(tablet), "Cudgel against")
    medicine = crew.ben.do("begin_check", character=crew.doctor, skill="medicine")
    shows(felt(tablet), "Imre is about to roll: Medicine")
    tap(hand(tablet), "Roll", exact=True)
    expect(felt(tablet).locator(".result")).to_be_visible()
    expect(felt(tablet).get_by_role("heading")).to_contain_text("Cudgel against")

    crew.roll(medicine, y=["AA"])
    shows(button(tablet, "Unspent"), "Imre")
    folds = opened(tablet, "Unspent").locator("details.offer + details.offer")
    expect(folds.first).to_have_css("margin-top", "0px")


def test_symbols_can_still_be_spent_when_the_table_lays_out_a_second_attack(server, devices):
    crew = Crew(server, devices)
    maul = crew.arm(crew.hesper, "Maul", damage=4, crit=3)
    crew.fight()
    check = crew.ada.do("begin_attack", character=crew.hesper, weapon=maul, target=crew.keeper)
    crew.gm.do("spend", check=crew.roll(check, y=["AA", "AA"], g=["S"]), option="injury", faces=[76])
    phone = crew.screen("phone", crew.ada)
    shows(felt(phone), "Maul against Maud again")
    unspent = opened(phone, "Unspent")
    buy(phone, "+2 damage", within=unspent)
    close(unspent)
    tap(phone, "Cancel")
    shows(who(phone, crew.keeper), "Wounds 6")


def test_hiding_secrets_takes_an_npcs_figures_away_before_the_server_answers(server, devices):
    crew = Crew(server, devices)
    crew.fight()
    crew.gm.do("take_turn", character=crew.keeper)
    tablet = crew.screen("tablet", crew.gm)
    shows(opened(tablet, "Maud", "What do they do?"), "Soak 5", "Adversary 1")
    close(dialog(tablet, "What do they do?"))
    shows(who(tablet, crew.keeper), "Wounds 0/14")
    shows(hand(tablet), "6 damage", "Negotiation")
    seen = tablet.evaluate("""() => {
      document.getElementById("veil").click();
      return document.querySelector("main").innerText;
    }""")
    assert "Cutlass" in seen
    assert [each for each in ("6 damage", "Negotiation") if each in seen] == []
    assert seen.count("0/14") == 1  # Hesper's


def test_at_200_percent_zoom_the_pool_and_its_roll_are_both_in_sight(server, devices):
    crew = Crew(server, devices)
    crew.ada.do("begin_check", character=crew.hesper, skill="athletics")
    for seat in (crew.ada, crew.gm):
        page = crew.screen("phone", seat)
        for size in (ZOOMED_MONITOR, ZOOMED):
            page.set_viewport_size(size)
            expect_uncovered(button(page, "Roll", exact=True))
            expect_uncovered(button(page, "Change the pool"))
            expect(felt(page).locator(".dice")).to_be_in_viewport(ratio=0.99)
            assert page.evaluate(TOO_WIDE) + page.evaluate(SMALL_TARGETS) == []
        assert axe_faults(page) == []


def test_at_200_percent_zoom_a_result_is_whole_beside_what_it_buys(server, devices):
    crew = Crew(server, devices)
    crew.gm.do("edit_character", character=crew.keeper, name="Tollkeeper Maud Garrick")
    crew.fight()
    crew.gm.do("take_turn", character=crew.keeper)
    crew.roll(crew.gm.do("begin_attack", character=crew.keeper, weapon="unarmed"), g=["SS"], p=["tt", "t"])
    page = crew.screen("phone", crew.gm)
    page.set_viewport_size(ZOOMED_MONITOR)
    expect_uncovered(button(page, "Done with the banes"))
    expect_uncovered(button(felt(page), "3 banes"))
    expect_uncovered(who(page, crew.hesper))
    page = crew.screen("phone", crew.ada)
    page.set_viewport_size(ZOOMED)
    assert broken_words(page) == []


def test_an_upright_tablet_shows_the_whole_cast_of_a_fight(server, devices):
    crew = Crew(server, devices)
    crew.fight()
    crew.gm.do("mark_harm", character=crew.keeper, wounds=14)
    tablet = crew.screen("upright tablet", crew.gm)
    for character in (crew.hesper, crew.doctor, crew.thugs, crew.keeper):
        expect_uncovered(who(tablet, character))
    for size in (tablet.viewport_size, SMALL_TABLET):
        tablet.set_viewport_size(size)
        assert tablet.locator(".meter").evaluate_all("(all) => all.every((it) => it.scrollWidth <= it.clientWidth)")


def test_an_injury_stays_on_the_felt_while_lesser_news_comes_after_it(server, devices):
    crew = Crew(server, devices)
    _a_hit_with_boons(crew)
    crew.gm.do("inflict_injury", character=crew.hesper, row="limping")
    for wounds in range(1, 5):
        crew.gm.do("mark_harm", character=crew.doctor, wounds=wounds)
    phone = crew.screen("small phone", crew.ada)
    shows(felt(phone), "Hesper is injured", "Imre takes 4 wounds")
    expect(felt(phone)).not_to_contain_text("Imre takes 1 wound")


def test_a_tv_has_room_for_a_crowded_fight(server, devices):
    crew = Crew(server, devices)
    for sheet in ("poacher", "tidecaller"):
        crew.gm.do("add_ready_made", sheet=sheet)
    for sheet in ("drowned", "sharpshooter"):
        crew.gm.do("reveal_npc", character=crew.gm.do("add_ready_made", sheet=sheet))
    crew.gm.do("create_bar", title="Lower the chain", size=6)
    crew.gm.do("start_fight", band="engaged")
    crew.gm.do("roll_the_rest")
    tv = crew.screen("tv", crew.gm.display())
    expect(tv.get_by_text("Lower the chain")).to_be_in_viewport(ratio=1)
    assert who(tv, crew.hesper).evaluate("(card) => parseFloat(getComputedStyle(card).fontSize)") >= 24
    assert [each for each in ("wager", "Cutlass") if each in tv.content()] == []


def test_a_shared_sheet_prints_on_one_page(server, devices):
    crew = Crew(server, devices)
    crew.gm.do("inflict_injury", character=crew.hesper, row="limping")
    page = devices.blank("laptop")
    page.goto("/s/" + crew.ada.character(crew.hesper)["share_url"].rpartition("/")[2])
    shows(page.get_by_role("article"), "Boathook", "Limping")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 1
