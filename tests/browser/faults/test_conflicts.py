"""Two people write on one sheet, and neither loses their work unasked."""

import pytest
from playwright.sync_api import expect

from tests.browser.faults.scene import message, open_sheet, settled, sheet_field
from tests.browser.steps import button


@pytest.fixture
def about(scene, devices):
    """Ada has typed in this field and not left it, and meanwhile the QM has written something else there."""
    field = sheet_field(devices.seated("laptop", scene.ada), scene.marisol, "about")
    field.fill("Mine")
    rewrite(scene, field.page, "Theirs")
    return field


def rewrite(scene, page, text):
    scene.qm.do("edit_character", character=scene.marisol, about=text)
    scene.reaches(page)


def test_the_qms_damage_and_the_players_rename_both_stand(scene, devices):
    tablet, laptop = devices.seated("tablet", scene.qm), devices.seated("laptop", scene.ben)
    open_sheet(tablet, scene.anselm)
    name = sheet_field(laptop, scene.anselm, "name")
    name.fill("Brother Anselm")
    button(tablet, "Deal damage").click()
    expect(laptop.locator("#sheet")).to_contain_text("1 Energy left")
    name.press("Enter")

    for page in (tablet, laptop):
        expect(sheet_field(page, scene.anselm, "name")).to_have_value("Brother Anselm")
    saved = scene.qm.character(scene.anselm)
    assert (saved["name"], saved["energy"]) == ("Brother Anselm", 1)
    expect(message(laptop)).to_have_count(0)


@pytest.mark.parametrize(("answer", "kept"), [("Keep mine", "Mine"), ("Keep theirs", "Theirs")])
def test_a_conflict_shows_both_texts_and_either_can_be_kept(scene, about, answer, kept):
    page = about.page
    about.blur()
    expect(message(page)).to_contain_text("Theirs")
    expect(about).to_have_value("Mine")
    assert scene.sheet()["about"] == "Theirs"

    button(page, answer).click()
    settled(page)
    expect(about).to_have_value(kept)
    expect(about).not_to_have_attribute("aria-invalid", "true")
    assert scene.sheet()["about"] == kept

    about.fill("Agreed")
    about.blur()
    settled(page)
    expect(message(page)).to_have_count(0)
    assert scene.sheet()["about"] == "Agreed"


def test_keeping_theirs_takes_what_they_wrote_last(scene, about):
    about.blur()
    expect(message(about.page)).to_contain_text("Theirs")
    rewrite(scene, about.page, "Theirs, improved")
    button(about.page, "Keep theirs").click()
    expect(about).to_have_value("Theirs, improved")


def test_a_field_asks_its_question_once_however_often_it_is_left(about):
    for text in ("Mine", "Mine, improved"):
        about.fill(text)
        about.blur()
        settled(about.page)
    expect(message(about.page)).to_have_count(1)


def test_typing_that_is_taken_back_gives_way_to_what_was_written_meanwhile(about):
    about.fill("")
    about.blur()
    expect(about).to_have_value("Theirs")


def test_a_conflict_is_still_asked_when_its_dialog_is_closed(scene, devices):
    tablet = devices.seated("tablet", scene.qm)
    open_sheet(tablet, scene.marisol)
    name = sheet_field(tablet, scene.marisol, "name")
    name.fill("Captain Marisol")
    scene.ada.do("edit_character", character=scene.marisol, name="Marisol Quill")
    name.press("Enter")
    expect(message(tablet)).to_contain_text("Marisol Quill")

    tablet.keyboard.press("Escape")
    expect(tablet.locator("#edit-sheet")).to_be_hidden()
    button(tablet, "Keep mine").click()
    expect(tablet.locator(f"#card-{scene.marisol}")).to_contain_text("Captain Marisol")


def test_two_edits_on_a_slow_line_do_not_conflict_with_each_other(scene, network, far):
    laptop = far.seated("laptop", scene.ada)
    about = sheet_field(laptop, scene.marisol, "about")
    network.delay()
    for text in ("First thoughts", "Second thoughts"):
        about.fill(text)
        about.blur()
    network.resume()

    settled(laptop)
    expect(about).to_have_value("Second thoughts")
    expect(message(laptop)).to_have_count(0)
    assert scene.sheet()["about"] == "Second thoughts"
