"""What others do never disturbs what I am doing."""

import pytest
from playwright.sync_api import expect

from tests.browser.faults.scene import lines, open_sheet, settled, sheet_field
from tests.browser.steps import button, go_to


def without_move_before(page):
    """As in Safari, where a node that a morph moves loses its focus, and a dialog its place on top."""
    page.evaluate("delete Element.prototype.moveBefore")
    return page


def type_around_caret(field):
    field.click()
    field.page.keyboard.type("Knows rock")
    for _ in "rock":
        field.press("ArrowLeft")


def carry_on_typing(field):
    expect(field).to_be_focused()
    field.page.keyboard.type("every ")
    expect(field).to_have_value("Knows every rock")


def test_text_caret_and_scroll_survive_flips_and_damage_to_the_character_being_edited(scene, devices):
    phone = without_move_before(devices.seated("small phone", scene.ada))
    go_to(phone, "My sheet")
    phone.locator(f"#facet-{scene.spyglass}-more summary").click()
    about = sheet_field(phone, scene.marisol, "about")
    type_around_caret(about)
    place = about.bounding_box()["y"]
    assert phone.locator("main").evaluate("main => main.scrollTop") > 0

    scene.anselm_flips()
    scene.hurt_marisol()
    expect(phone.locator(f"#facet-{scene.spyglass}").get_by_label("1 of 2 Energy")).to_be_attached()
    expect(phone.locator(f"#facet-{scene.spyglass}-more")).to_have_attribute("open", "")
    assert about.bounding_box()["y"] == pytest.approx(place, abs=1)

    scene.check_marisol()
    scene.reaches(phone)
    carry_on_typing(about)
    about.blur()
    settled(phone)
    assert scene.sheet()["about"] == "Knows every rock"


def test_the_qm_types_on_in_an_open_sheet_while_its_character_flips_and_is_hurt(scene, devices):
    tablet = without_move_before(devices.seated("tablet", scene.qm))
    open_sheet(tablet, scene.marisol)
    notes = sheet_field(tablet, scene.marisol, "notes")
    type_around_caret(notes)

    scene.ada.do("flip", check=scene.check_marisol())
    scene.hurt_marisol()
    expect(tablet.locator("#edit-sheet:modal")).to_contain_text("4 Energy left")
    carry_on_typing(notes)


def test_a_dialog_inside_a_changing_panel_stays_open_and_keeps_the_focus_where_it_was(scene, devices):
    phone = without_move_before(devices.seated("phone", scene.ada))
    button(phone, "Propose an action").click()
    expect(phone.locator(f"#action-{scene.marisol}")).to_be_focused()
    phone.keyboard.type("Climb the mast")
    hope = phone.locator(f"#hope-{scene.marisol}")
    type_around_caret(hope)

    scene.anselm_flips()
    scene.qm.do("deal_damage", character=scene.marisol, amount=1)
    scene.check_marisol()
    scene.reaches(phone)
    expect(phone.locator(f"#proposing-{scene.marisol}:modal")).to_be_visible()
    expect(phone.locator(f"#action-{scene.marisol}")).to_have_value("Climb the mast")
    carry_on_typing(hope)


def test_when_a_field_is_taken_away_the_next_space_presses_no_button(scene, devices):
    scene.qm.do("set_house_rules", starting_level=6)
    laptop = devices.seated("laptop", scene.ada)
    field = laptop.locator(f"#place-new-{scene.marisol}")
    field.press_sequentially("Good")
    scene.check_marisol()
    scene.reaches(laptop)

    laptop.keyboard.type(" with knots")
    settled(laptop)
    assert scene.told("Marisol flips") == 0


@pytest.mark.parametrize("anchoring", ["auto", "none"], ids=["as in Chrome", "as in Safari"])
def test_the_line_being_read_stays_put_as_the_log_grows(scene, devices, anchoring):
    for number in range(30):
        scene.ben.do("say", text=f"Remark {number}.")
    laptop = devices.seated("laptop", scene.ada)
    laptop.locator("#log-scroll").evaluate("(log, value) => { log.style.overflowAnchor = value }", anchoring)
    line = lines(laptop, "Remark 9.")
    line.scroll_into_view_if_needed()
    place = line.bounding_box()["y"]

    scene.anselm_flips()
    scene.reaches(laptop)
    assert line.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_a_touched_switch_or_menu_follows_the_server(scene, devices):
    tablet = devices.seated("tablet", scene.qm)
    button(tablet, "Settings").click()
    button(tablet, "House rules").click()
    odds, burning = tablet.locator("#rule-show_odds"), tablet.locator("#burning")
    odds.uncheck()
    burning.select_option("none")
    settled(tablet)
    rules = scene.qm.view()["house_rules"]
    assert (rules["show_odds"], rules["burning"]) == (False, "none")

    for shown, rule in ((True, "any"), (False, "archetype"), (True, "none")):
        scene.qm.do("set_house_rules", show_odds=shown, burning=rule)
        expect(odds).to_be_checked(checked=shown)
        expect(burning).to_have_value(rule)


def test_a_switch_flicked_back_and_forth_on_a_slow_line_ends_as_it_was_left(scene, network, far):
    tablet = far.seated("tablet", scene.qm)
    button(tablet, "Settings").click()
    button(tablet, "House rules").click()
    odds = tablet.locator("#rule-show_odds")
    network.delay()
    for _ in range(3):
        odds.click()
    network.resume()

    settled(tablet)
    expect(odds).not_to_be_checked()
    assert scene.qm.view()["house_rules"]["show_odds"] is False
