"""A page left open all evening does not grow, and a push costs it little."""

import json

from playwright.sync_api import expect

from tests.browser.devices import live


def play(scene, checks):
    for _ in range(checks):
        check = scene.qm.do("call_check", character=scene.marisol, challenge=2, faces="TH")
        scene.qm.do("flip", check=check, faces="H")
        scene.qm.do("accept_check", check=check)


def weigh(scene, page):
    """Nodes that are detached but still held count too."""
    scene.reaches(page)
    scene.ben.do("say", text="How big is it now?")
    expect(page.locator("#announcer")).to_contain_text("How big is it now?")
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    chrome = page.context.new_cdp_session(page)
    for _ in range(2):
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        chrome.send("HeapProfiler.collectGarbage")
    return chrome.send("Memory.getDOMCounters")


def test_after_300_checks_the_page_has_no_more_nodes_or_listeners(scene, devices):
    tablet = devices.seat(devices.blank("tablet"), scene.qm)
    play(scene, 25)
    before = weigh(scene, tablet)

    for _ in range(5):
        tablet.evaluate("dispatchEvent(new Event('online'))")
        live(tablet)
        play(scene, 60)
    after = weigh(scene, tablet)
    assert after["nodes"] <= before["nodes"]
    assert after["jsEventListeners"] <= before["jsEventListeners"]


def test_a_push_does_not_restyle_the_whole_page(scene, devices):
    scene.check_marisol()
    tablet = devices.seated("tablet", scene.qm)
    shown = tablet.evaluate("[...document.querySelectorAll('*')].filter((each) => each.checkVisibility()).length")
    tablet.evaluate("document.fonts.ready.then(() => document.body.offsetWidth)")
    devices.browser.start_tracing(page=tablet, categories=["devtools.timeline"])
    scene.ben.do("say", text="A word.")
    expect(tablet.locator("#announcer")).to_contain_text("A word.")
    events = json.loads(devices.browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree"]
    assert 0 < sum(restyled) < shown
