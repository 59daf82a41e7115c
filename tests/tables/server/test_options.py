import os

import pytest

from rules.engine.limits import read_limits
from tables.server import options


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://table.example.org", "https://table.example.org"),
        (" HTTPS://Table.Example.org:443/ ", "https://table.example.org"),
        ("table.example.org", "https://table.example.org"),
        ("http://table.test:8080", "http://table.test:8080"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
        ("http://[2001:db8::1]:80", "http://[2001:db8::1]"),
    ],
)
def test_the_public_url_is_kept_as_a_browser_would_send_it(monkeypatch, given, origin):
    monkeypatch.setenv("SILVERTABLE_URL", given)
    assert options.public_url() == origin


@pytest.mark.parametrize(
    "given",
    [
        *("ftp://a.test", "https://", "https://a.test/table", "https://a.test?x", "https://me@a.test", "a b"),
        *("a.test:http", "a..test", "'https://a.test'", "a.test,b.test", "a.test|", "<a.test>"),
    ],
)
def test_a_public_url_that_is_no_origin_stops_with_an_example(monkeypatch, given):
    monkeypatch.setenv("SILVERTABLE_URL", given)
    with pytest.raises(SystemExit, match="--url must be an address with no path, such as"):
        options.public_url()


@pytest.mark.parametrize("given", ["http", "-1", "65536", "80.5"])
def test_a_port_that_is_none_stops_with_a_sentence(monkeypatch, given):
    monkeypatch.setenv("SILVERTABLE_PORT", given)
    with pytest.raises(SystemExit, match="The port must be a number up to 65535"):
        options.port()


def test_the_defaults_are_port_8000_on_this_computer_with_no_password():
    assert (options.port(), options.lan(), options.public_url(), options.host_password()) == (8000, False, "", "")


@pytest.mark.parametrize(("given", "lan"), [("1", True), ("Yes", True), ("0", False), ("false", False)])
def test_lan_is_a_switch(monkeypatch, given, lan):
    monkeypatch.setenv("SILVERTABLE_LAN", given)
    assert options.lan() is lan


@pytest.mark.parametrize("given", ["0", "-1", "many", "1.5"])
def test_a_limit_that_is_no_count_stops_with_its_name(given):
    with pytest.raises(SystemExit, match="SILVERTABLE_MAX_SEATS must be a whole number above 0"):
        read_limits({"SILVERTABLE_MAX_SEATS": given})


def test_the_data_folder_is_private_and_keeps_its_key(monkeypatch, tmp_path):
    folder = tmp_path / "my tables" / "銀"
    monkeypatch.setenv("SILVERTABLE_DATA", str(folder))
    options.make_data_folder()
    key = options.secret_key()
    options.make_data_folder()
    assert options.secret_key() == key
    assert len(key) >= 50
    if os.name == "posix":
        assert [path for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o077] == []
