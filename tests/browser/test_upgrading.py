"""A page that was open while the server was upgraded."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import Cast, log, shows
from tests.support.proxy import Proxy


@pytest.mark.parametrize("state", ["live", "polling"])
def test_it_loads_again_by_itself_but_never_under_typing_and_only_once(server, devices_at, state):
    with Proxy(server.port) as network:
        cast = Cast(server, devices_at(network.url))
        page = cast.screen("laptop", cast.ada)
        page.clock.install()
        talk, status, loads = page.locator("#talk-text"), page.locator("#status"), []
        page.on("load", lambda _: loads.append(1))
        network.blocks_sockets = state == "polling"

        def outlive_and_wait():
            page.evaluate("document.body.dataset.edition = 'older'; dispatchEvent(new Event('online'))")
            expect(status).to_have_attribute("data-state", state)
            cast.ben.do("say", text=f"After {len(loads)} loads")
            shows(log(page), f"After {len(loads)} loads")
            page.clock.run_for(1_000)

        talk.fill("Half a thought")
        outlive_and_wait()
        expect(talk).to_have_value("Half a thought")
        with page.expect_event("load"):
            talk.press("Enter")
        shows(log(page), "Ada: Half a thought")

        expect(status).to_have_attribute("data-state", state)
        outlive_and_wait()
        expect(page.locator("body")).to_have_attribute("data-edition", "older")
        assert len(loads) == 1
