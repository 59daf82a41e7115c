import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import Devices
from tests.support import chromium


# Playwright's event loop would trip Django's ORM in other tests, so it lives no longer than this package.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("NO CHROME OR CHROMIUM: run `make browser`.")
        running = chromium.launch(playwright)
        yield running
        running.close()


@pytest.fixture
def devices_at(browser):
    """Gives the `Devices` of a base URL. The test fails if any of their pages threw, or broke the CSP."""
    opened = []

    def at(base, spares=None):
        opened.append(Devices(browser, base, spares=spares, painted=False))
        return opened[-1]

    yield at
    for each in opened:
        each.close()
    assert [error for each in opened for error in each.errors] == []


@pytest.fixture(scope="package")
def spares(browser):
    return []


@pytest.fixture
def devices(devices_at, server, spares):
    return devices_at(server.lan_url, spares)
