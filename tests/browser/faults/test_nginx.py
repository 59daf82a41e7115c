"""The table behind a real nginx, which ends TLS."""

import pytest

from tests.browser.faults.scene import play_from_afar
from tests.support.nginx import Nginx


@pytest.fixture
def behind_nginx(start_server, tmp_path):
    """A server, and the public address at which an nginx of this test's own stands before it."""
    with Nginx(tmp_path) as nginx:
        nginx.start(server := start_server("--url", nginx.url))
        yield server, nginx.url


def test_a_check_is_played_behind_nginx_with_tls(behind_nginx, devices_at):
    server, url = behind_nginx
    devices = devices_at(url)
    qm = devices.seated("tablet", server.campaign(), ignore_https_errors=True)
    invite = qm.locator("#invite-url").input_value()
    assert invite.startswith(f"{url}/join/")
    play_from_afar(qm, devices.blank("phone", ignore_https_errors=True), invite)
