"""The keyboard keeps its place, whatever is pushed away from under it."""

from playwright.sync_api import expect

from tests.browser.steps import Cast, button, dialog, felt, field, opened, pick, press, shows


def focus(page):
    return page.locator(":focus")


def test_a_players_focus_follows_what_the_table_asks_and_never_falls_on_a_harmful_button(server, devices):
    cast = Cast(server, devices)
    page = cast.phone()
    press(page, button(page, "Propose an action"))
    page.keyboard.type("Thread the reef\n")
    expect(focus(page)).to_have_text("What do you do?")

    check = cast.check("TT")
    expect(focus(page)).to_have_text("Which Facets help here?")
    cast.ben.do("give_help", check=check, character=cast.anselm)
    shows(felt(page), "Anselm helps")
    expect(focus(page)).to_have_text("Which Facets help here?")
    press(page, button(page, "Take the Miss"))
    expect(button(page, "Propose an action")).to_be_focused()

    cast.qm.do("level_up")
    expect(focus(page)).to_contain_text("Marisol levels up")
    field(page, "A new Facet for this level").focus()
    page.keyboard.type("Nerve\n")
    expect(field(page, "A new Facet for this level")).to_be_hidden()
    expect(felt(page).locator(":focus")).to_be_in_viewport()

    cast.qm.do("deal_damage", character=cast.marisol, amount=1)
    expect(focus(page)).to_contain_text("Which Facet loses a coin?")
    page.keyboard.press("Tab")
    expect(button(page, "Harbour pilot")).to_be_focused()
    cast.qm.do("deal_damage", character=cast.marisol, amount=5)
    expect(focus(page)).to_contain_text("Marisol is Defeated")

    cast.ben.do("play_x_card")
    expect(focus(page)).to_have_text("The table is paused")
    press(page, button(page.get_by_role("navigation"), "Party"))
    expect(focus(page)).to_have_text("Party")


def test_the_qms_keyboard_goes_from_a_name_to_the_numbers_and_on_to_the_check(server, devices):
    cast = Cast(server, devices)
    page = cast.tablet()
    numbers = page.get_by_role("group", name="How hard")
    pick(page, "Anselm")
    expect(numbers).not_to_be_focused()

    press(page, button(page, "Marisol", exact=True))
    expect(numbers).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(button(page, "Challenge 1 ")).to_be_focused()
    field(page, "What is Marisol trying?").focus()
    page.keyboard.type("Climb 3 walls")
    cast.qm.do("create_bar", title="The tide", size=4)
    shows(page.get_by_role("region", name="Progress"), "The tide")
    expect(field(page, "What is Marisol trying?")).to_be_focused()
    page.keyboard.type("\n7\n")
    expect(felt(page).locator(":focus")).to_contain_text("Marisol · Challenge 7")
    shows(felt(page), "Climb 3 walls")


def test_a_field_that_was_left_on_purpose_does_not_get_the_focus_back(server, devices):
    cast = Cast(server, devices)
    page = cast.screen("laptop", cast.ada)
    field(page, "Say something").focus()
    field(page, "Say something").blur()
    cast.qm.do("create_bar", title="The tide", size=4)
    shows(page.get_by_role("region", name="Progress"), "The tide")
    expect(focus(page)).to_have_count(0)


def test_what_happens_behind_a_dialog_is_announced_when_it_closes(server, devices):
    cast = Cast(server, devices)
    page = cast.phone()
    opened(page, "Settings")
    cast.ben.do("say", text="Look out")
    expect(page.locator("#log-lines")).to_contain_text("Look out")
    expect(page.locator("#announcer")).to_be_empty()
    page.keyboard.press("Escape")
    expect(dialog(page, "Settings")).to_be_hidden()
    expect(page.locator("#announcer")).to_contain_text("Look out")
