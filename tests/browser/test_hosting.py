"""The QM's say over seats, displays and the campaign."""

from playwright.sync_api import expect

from tests.browser.devices import live
from tests.browser.steps import Cast, button, card, close, felt, field, menu, opened, shows, switch, tap, unfold, write


def expect_put_out(page):
    expect(page.get_by_role("heading", name="No seat for this browser")).to_be_visible()


def test_a_seat_that_is_removed_or_given_up_closes_and_its_character_stays(server, devices):
    cast = Cast(server, devices)
    tablet, ada, ben = cast.tablet(), cast.phone(), cast.phone(cast.ben)
    settings = opened(tablet, "Settings")
    unfold(settings, "Ada")
    tap(settings, "Remove from the table")
    expect_put_out(ada)
    close(settings)

    settings = opened(ben, "Settings")
    unfold(settings, "Leave this table")
    tap(settings, "Give up my seat")
    expect_put_out(ben)
    for name in ("Marisol", "Anselm"):
        shows(card(tablet, name), "No player")


def test_the_qm_role_is_shared_and_handed_over(server, devices):
    cast = Cast(server, devices)
    cast.qm.do("create_bar", title="A traitor aboard", size=4, visibility="qm")
    tablet, ada, ben = cast.tablet(), cast.phone(), cast.phone(cast.ben)
    settings = opened(tablet, "Settings")
    unfold(settings, "Ben")
    menu(settings, "Role").select_option(label="QM")
    expect(button(ben, "Hide secrets")).to_be_visible()
    unfold(settings, "Ben")

    unfold(settings, "Ada")
    tap(settings, "Hand over, and become a player")
    expect(button(ada, "Edit A traitor aboard")).to_be_visible()
    shows(tablet.get_by_role("main"), "Who will you play?")
    assert "traitor" not in live(tablet).content()


def test_a_display_has_no_controls_and_shows_the_current_code_until_the_qm_hides_it(server, devices):
    cast = Cast(server, devices)
    cast.check("TT", title="Thread the reef")
    tablet, tv = cast.tablet(), devices.blank("tv", reduced_motion="reduce")
    invite = opened(tablet, "Invite")
    unfold(invite, "Put on a TV")
    tap(invite, "Get a link for a stream")
    tv.goto(field(invite, "Display link").input_value())
    shows(felt(live(tv)), "Thread the reef")
    expect(tv.locator("button, a, input")).to_have_count(0)

    link = field(invite, "Invite link")
    old = link.input_value()
    unfold(invite, "Keep people out")
    tap(invite, "Change the code and link")
    expect(link).not_to_have_value(old)
    code = link.input_value().rpartition("/")[2]
    shows(tv.get_by_role("main"), code)
    switch(invite, "Show the join code on displays").tap()
    expect(tv.get_by_role("main")).not_to_contain_text(code)
    tv.goto(old)
    expect(tv.get_by_role("heading", name="This invite does not open")).to_be_visible()


def test_a_campaign_is_renamed_and_then_deleted_for_everyone(server, devices):
    cast = Cast(server, devices)
    tablet, phone = cast.tablet(), cast.phone()
    settings = opened(tablet, "Settings")
    write(field(settings, "Campaign name"), "The Pepper Road")
    expect(phone).to_have_title("The Pepper Road")
    unfold(settings, "Delete this campaign")
    tap(settings, "Delete it for good")
    for page in (tablet, phone):
        expect_put_out(page)
    phone.get_by_role("link", name="Go to the home page").tap()
    expect(button(phone, "Start")).to_be_visible()
    expect(phone.get_by_role("main").get_by_role("link")).to_have_text(["Read the rules"])
