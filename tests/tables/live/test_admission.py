"""Who may open a socket, and keep it."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.sockets import Socket, cookie_of, fetch

GONE = 4403


def assert_turned_away(socket):
    """The close was sent before the command's answer, so the socket does not live to answer anything more."""
    assert not socket.is_open()
    assert socket.close_code() == GONE


@pytest.mark.parametrize(
    "origin", [None, "null", "http://other.test:{port}", "http://127.0.0.1", "http://127.0.0.1:{other_port}"]
)
def test_a_socket_from_another_origin_or_port_is_refused(server, qm, origin):
    sheet = "/s/" + qm.character(qm.make("Brak", {"Smith": 2})[0])["share_url"].rpartition("/")[2]
    for path in (f"/t/{qm.key}", sheet):
        with pytest.raises(InvalidStatus, match="403"):
            Socket(server, path, cookie_of(qm), origin and origin.format(port=server.port, other_port=server.port - 1))


def test_there_is_no_socket_at_any_other_path(server):
    with pytest.raises(InvalidStatus, match="403"):
        Socket(server, "/nothing")


@pytest.mark.parametrize("cookie", ["", "seat_{key}=wrong", "seat_{key}={other}", "seat_other={own}", ';="'])
def test_a_socket_with_the_wrong_cookie_is_told_nothing_but_not_to_come_back(server, qm, ana, cookie):
    socket = Socket(server, f"/t/{qm.key}", cookie.format(key=qm.key, own=qm.token, other=ana.token))
    assert (socket.close_code(), socket.pushes) == (GONE, [])


def test_a_wrong_share_token_is_turned_away(server):
    assert Socket(server, "/s/wrong").close_code() == GONE


def test_removal_closes_each_socket_of_that_seat_and_no_other(qm, ana, open_page):
    phone, laptop, tablet = open_page(ana), open_page(ana), open_page(qm)
    qm.do("remove_seat", seat=ana.key)
    assert_turned_away(phone)
    assert_turned_away(laptop)
    assert tablet.is_open()


def test_leaving_closes_the_socket_that_asked(ana, open_page):
    phone = open_page(ana)
    phone.send({"id": "one", "command": "leave_table"})
    assert phone.close_code() == GONE


def test_deletion_closes_every_socket(qm, ana, open_page):
    sheet = ana.character(ana.make("Odile", {"Magician": 3})[0])["share_url"]
    sockets = [open_page(viewer) for viewer in (qm, ana, qm.display(), sheet)]
    qm.do("delete_campaign")
    for socket in sockets:
        assert_turned_away(socket)


@pytest.mark.parametrize("command", ["revoke_share_link", "remove_character"])
def test_a_shared_sheet_s_socket_closes_with_its_link(qm, open_page, command):
    brak, other = qm.make("Brak", {"Smith": 2})[0], qm.make("Cyr", {"Singer": 2})[0]
    gone, kept = (open_page(qm.character(each)["share_url"]) for each in (brak, other))
    qm.do(command, character=brak)
    assert_turned_away(gone)
    assert kept.is_open()


def test_signing_out_other_devices_closes_their_sockets(server, ana, open_page):
    laptop, key = open_page(ana), ana.key
    csrf = re.search(r"csrftoken=(\w+)", fetch(server, "GET", "/").headers["Set-Cookie"])[1]
    headers = {"Cookie": f"csrftoken={csrf}; {cookie_of(ana)}", "X-CSRFToken": csrf}
    response = fetch(server, "POST", f"/t/{key}/sign-out-others", headers=headers)
    assert_turned_away(laptop)
    ana.token = re.search(rf"seat_{key}=([\w-]+)", response.headers["Set-Cookie"])[1]
    assert open_page(ana).is_open()


def test_a_new_role_reloads_the_page_and_the_old_layout_gets_nothing_more(qm, ana, open_page):
    tablet, phone = open_page(qm), open_page(ana)
    tablet.drain()
    qm.do("hand_over", seat=ana.key)
    ana.do("create_bar", title="Betrayal", size=4, visibility="qm")
    for socket in (tablet, phone):
        assert socket.until(lambda message: "reload" in message) == {"reload": True}
    assert tablet.drain() == []
    assert tablet.ask("lock_table", {"on": True})["status"] == 403


def test_a_shared_sheet_and_a_display_only_read(qm, open_page):
    sheet = qm.character(qm.make("Brak", {"Smith": 2})[0])["share_url"]
    for viewer in (sheet, qm.display()):
        assert open_page(viewer).ask("say", {"text": "Hello"})["status"] == 403
