"""Six characters, all run from one tablet with real coins."""

from playwright.sync_api import expect

from tests.browser.adventure.steps import call, finish, flip, member, press, scene_tools
from tests.browser.steps import button, card, field, opened, pick, shows, tap, tick, unfold
from tests.browser.test_access import expect_in_view

NAMES = ("Odile", "Bram", "Pip", "Agnes", "Tam", "Wren")


def test_a_pasted_party_stays_in_sight_and_goes_round_a_group_check_with_real_coins(server, devices):
    tablet = devices.seated("tablet", server.campaign(), reduced_motion="reduce")
    making = opened(tablet, "New character")
    unfold(making, "Paste a party")
    field(making, "Sheets").fill("\n\n".join(f"{name}\n- Rope work, 2\n- Sharp eyes, 1" for name in NAMES))
    expect_in_view(tablet, "Preview")
    tap(making, "Preview")
    expect_in_view(tablet, "Add 6 characters")
    finish(making, "Add 6 characters")
    expect(card(tablet, "Wren").get_by_text("Sharp eyes")).to_be_in_viewport(ratio=0.99)

    pick(tablet, "Odile")
    press(tablet, "Real coins")
    tap(tablet, "Also real")
    shows(card(tablet, "Wren"), "real coins")
    press(tablet, "Group")
    call(tablet, 2, tails=1)
    acting = opened(tablet, "Act for Odile", "Act for them")
    tick(acting, "Rope work")
    names = acting.get_by_role("group", name="For whom")
    before = names.bounding_box()
    flip(acting, 2, heads=2)
    tap(acting, "Next: Bram")
    expect(button(names, "Bram")).to_have_attribute("aria-pressed", "true")
    flip(acting, 1, heads=0)
    expect(button(acting, "Next: Pip")).to_be_visible()
    assert names.bounding_box() == before
    finish(acting, "Take these results")

    pick(tablet, "Odile")
    last = member(tablet, "Wren").bounding_box()
    assert button(tablet, "Reopen").bounding_box()["y"] >= last["y"] + last["height"]
    shows(scene_tools(tablet), "Played without beginning one?")
