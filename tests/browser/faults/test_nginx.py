"""The table behind a real nginx, which ends TLS."""

import os
import shutil
import socket
import subprocess
import time

import pytest

from tests.browser.faults.scene import play_from_afar
from tests.support.proxy import PUBLIC_NAME, certificate

CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    map $http_upgrade $connection_upgrade { default upgrade; "" close; }
    server {
        listen 127.0.0.1:PUBLIC_PORT ssl;
        ssl_certificate site.pem;
        ssl_certificate_key site.pem;
        location / {
            proxy_pass http://127.0.0.1:TABLE_PORT;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $connection_upgrade;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto $scheme;
        }
    }
}
"""


@pytest.fixture
def behind_nginx(start_server, tmp_path):
    """A server, and the public address at which an nginx of this test's own stands before it."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("NO NGINX: install it to test the table behind one.")
    # The server must be told the address first, so the port is held until nginx can take it.
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        url = f"https://{PUBLIC_NAME}:{port}"
        server = start_server("--url", url)
    certificate().private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")
    config = tmp_path / "nginx.conf"
    config.write_text(CONFIG.replace("PUBLIC_PORT", str(port)).replace("TABLE_PORT", str(server.port)))
    with subprocess.Popen([program, "-p", tmp_path, "-c", config]) as nginx:
        try:
            deadline = time.monotonic() + 30
            while not (tmp_path / "nginx.pid").exists():  # It is written once nginx listens.
                assert nginx.poll() is None, "nginx stopped"
                assert time.monotonic() < deadline, "nginx did not start"
                time.sleep(0.02)
            yield server, url
        finally:
            nginx.kill()


def test_a_check_is_played_behind_nginx_with_tls(behind_nginx, devices_at):
    server, url = behind_nginx
    devices = devices_at(url)
    qm = devices.seated("tablet", server.campaign(), ignore_https_errors=True)
    invite = qm.locator("#invite-url").input_value()
    assert invite.startswith(f"{url}/join/")
    play_from_afar(qm, devices.blank("phone", ignore_https_errors=True), invite)
