import hashlib
import re

import pytest
from django.test import Client

from campaigns.keys import new_join_code, new_key, new_token, new_tv_code, read_code, shown_code
from campaigns.models import Credential
from tests.support.lobby import browser_of, knock, new_qm, seat_after, soup, tv_code
from tests.support.rows import every_row


@pytest.mark.parametrize(
    "typed",
    [
        "KXR-742",
        "kxr742",
        " k x r\t7 4 2\n",
        "Kxr–742.",
        "ｋｘｒ－７４２",
        "KXR\u00a0742\u200b",
        "“KXR_742”",
        "http://192.168.1.4:8000/join/KXR-742",
        "Come and play: https://table.example.org/join/kxr-742?from=chat tonight!",
        "TABLE.EXAMPLE.ORG/JOIN/KXR-742",
    ],
)
def test_a_code_is_read_in_any_case_spacing_or_width(typed):
    assert read_code(typed) == "KXR742"


def test_a_join_code_has_no_lookalikes_and_is_never_a_tv_code():
    for _ in range(500):
        assert re.fullmatch(r"[A-Z][A-Z2-9]{5}", code := new_join_code())
        assert not set(code) & set("OIL")
        assert read_code(shown_code(code)) == code
        assert re.fullmatch(r"\d{6}", new_tv_code())


@pytest.mark.parametrize(("make", "shape"), [(new_token, r"[\w-]{32}"), (new_key, r"[a-z2-7]{12}")])
def test_tokens_and_keys_are_long_never_repeat_and_fit_in_a_link(make, shape):
    made = {make() for _ in range(1000)}
    assert len(made) == 1000
    assert all(re.fullmatch(shape, each, re.ASCII) for each in made)


def test_tokens_are_stored_only_hashed_and_in_no_receipt_log_or_undo_step(db):
    qm = new_qm()
    ana, bo = qm.join("Ana"), qm.join("Bo")
    character, _ = ana.make("Odile", {"Magician": 3})
    returning = knock(qm, ana)
    qm.do("answer_knock", knock=qm.view()["knocks"][0]["id"], let_in=True)
    tv = seat_after(Client().post("/", {"action": "code", "code": tv_code(qm)}))
    stream = soup(browser_of(qm).post(f"/t/{qm.key}/display-link")).select_one("a")["href"].partition("#")[2]
    bo = seat_after(browser_of(bo).post(f"/t/{bo.key}/sign-out-others"))
    ana.do("revoke_share_link", character=character)

    tokens = [stream, *(seat.token for seat in (qm, qm.display(), ana, returning, bo, tv))]
    rows = every_row()
    assert {"Receipt", "LogEntry", "UndoStep"} <= set(rows)
    assert [token for token in tokens if token in repr(rows)] == []
    digests = {hashlib.sha256(token.encode()).hexdigest() for token in tokens}
    assert digests == set(Credential.objects.values_list("digest", flat=True))
    (link,) = rows.pop("ShareLink")
    assert link["token"] not in repr(rows)


def test_a_stored_hash_is_not_itself_a_token(db, client):
    new_qm()
    stored = Credential.objects.first().digest
    assert client.get("/api/table", headers={"Authorization": f"Bearer {stored}"}).status_code == 401
