from datetime import timedelta

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from campaigns import sweeping
from campaigns.models import Campaign, Receipt
from tables.live import rooms
from tests.support.lobby import is_seated, knock, new_qm, seat_after, share_path, tv_code
from tests.support.rows import every_row


@pytest.fixture
def qm(db):
    return new_qm()


def try_joining(qm, code):
    return qm.call("POST", "/api/join", {"code": code, "name": "Bo"})


def type_on_a_tv(code):
    return Client().post("/", {"action": "code", "code": code})


def test_a_rename_shows_to_all_and_does_not_overwrite_a_newer_one(qm):
    qm.do("rename_campaign", name="The Glass Sea", was="The Salt Road")
    assert qm.display().view()["campaign"]["name"] == "The Glass Sea"
    assert qm.send("rename_campaign", {"name": "Other", "was": "The Salt Road"})[0] == 409


def test_a_locked_table_keeps_its_players_and_takes_no_newcomer_until_unlocked(qm):
    ana = qm.join("Ana")
    qm.do("lock_table", on=True)
    status, answer = try_joining(qm, qm.join_code)
    assert (status, answer["error"]) == (403, "This table is locked to newcomers, so ask the QM to unlock it.")
    assert is_seated(ana)
    qm.do("lock_table", on=False)
    assert try_joining(qm, qm.join_code)[0] == 200


def test_changing_the_code_ends_the_old_one_and_its_knocks_but_no_seat(qm, client):
    ana = qm.join("Ana")
    knock(qm, ana)
    qm.do("change_join_code")
    assert try_joining(qm, qm.join_code)[0] == client.get(f"/join/{qm.join_code}").status_code == 404
    assert try_joining(qm, qm.view()["invite"]["code"])[0] == 200
    assert qm.view()["knocks"] == []
    assert is_seated(ana)


@pytest.mark.parametrize(("command", "on"), [("show_join_code", False), ("lock_table", True)])
def test_a_display_is_not_given_the_code_while_it_is_hidden_or_the_table_locked(qm, command, on):
    assert qm.display().view()["invite"]["code"] == qm.join_code
    qm.do(command, on=on)
    assert qm.join_code not in repr(qm.display().view())


def test_a_tv_code_makes_one_display_even_at_a_locked_table(qm):
    qm.do("lock_table", on=True)
    code = tv_code(qm)
    assert seat_after(type_on_a_tv(code.replace("-", " "))).view()["me"]["role"] == "display"
    assert type_on_a_tv(code).status_code == 404


@pytest.mark.parametrize(("seconds", "status"), [(9 * 60, 303), (10 * 60 + 1, 404)])
def test_a_tv_code_lasts_ten_minutes(qm, monkeypatch, seconds, status):
    code, later = tv_code(qm), timezone.now() + timedelta(seconds=seconds)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert type_on_a_tv(code).status_code == status


def test_a_new_tv_code_ends_the_one_before(qm):
    first, second = tv_code(qm), tv_code(qm)
    assert [type_on_a_tv(code).status_code for code in (first, second)] == [404, 303]


def test_a_tv_code_is_no_invite(qm, client):
    code = tv_code(qm)
    assert try_joining(qm, code)[0] == client.get(f"/join/{code}").status_code == 404
    assert type_on_a_tv(code).status_code == 303


@pytest.mark.parametrize("by_qm", [False, True])
def test_revoking_a_share_link_replaces_that_link_alone(qm, client, by_qm):
    ana = qm.join("Ana")
    (odile, _), (brak, _) = ana.make("Odile", {"Magician": 3}), qm.make("Brak", {"Smith": 2})
    old, other = share_path(ana, odile), share_path(qm, brak)
    (qm if by_qm else ana).do("revoke_share_link", character=odile)
    assert [client.get(path).status_code for path in (old, share_path(ana, odile), other)] == [404, 200, 200]


def test_another_player_neither_sees_nor_revokes_a_share_link(qm):
    odile, _ = qm.join("Ana").make("Odile", {"Magician": 3})
    bo, path = qm.join("Bo"), share_path(qm, odile)
    assert "share_url" not in bo.character(odile)
    assert bo.send("revoke_share_link", {"character": odile})[0] == 403
    assert share_path(qm, odile) == path


def test_a_share_link_goes_with_its_character_and_comes_back_with_an_undo(qm, client):
    brak, _ = qm.make("Brak", {"Smith": 2})
    path = share_path(qm, brak)
    qm.do("remove_character", character=brak)
    assert client.get(path).status_code == 404
    qm.do("undo", entry=qm.view()["undoable"])
    assert client.get(path).status_code == 200


def played_campaign():
    qm = new_qm()
    ana = qm.join("Ana")
    odile, _ = ana.make("Odile", {"Magician": 3})
    qm.do("set_house_rules", show_odds=False)
    qm.do("create_bar", title="Dawn", size=4)
    qm.do("call_check", character=odile, challenge=2)
    knock(qm, ana)
    return qm, ana, share_path(ana, odile)


def test_deleting_a_campaign_leaves_no_row_of_it_and_every_row_of_another(transactional_db, monkeypatch):
    monkeypatch.setattr(sweeping, "_BATCH", 2)
    played_campaign()
    others = every_row()
    qm, _, _ = played_campaign()
    qm.do("delete_campaign")
    assert every_row() == others


def test_a_deletion_that_is_cut_short_opens_nothing_and_the_next_sweep_ends_it(db, client, monkeypatch):
    def fail():
        raise OperationalError("database is locked")

    monkeypatch.setattr(rooms, "sweep", fail)
    qm, ana, sheet = played_campaign()
    qm.do("delete_campaign")
    assert Campaign.objects.get().deleted
    assert not is_seated(ana)
    assert try_joining(qm, qm.join_code)[0] == client.get(sheet).status_code == 404
    sweeping.sweep()
    assert every_row() == {}


def test_receipts_last_a_week(qm):
    for command_id, age in [("old", timedelta(days=7, minutes=1)), ("young", timedelta(days=6, hours=23))]:
        qm.send("say", {"text": "Hello"}, command_id)
        Receipt.objects.filter(command_id=command_id).update(written=timezone.now() - age)
    sweeping.sweep()
    assert [receipt.command_id for receipt in Receipt.objects.all()] == ["young"]
