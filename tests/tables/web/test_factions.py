"""The faction game by the API, and a newsletter's link."""

from urllib.parse import urlsplit

import pytest
from django.test import Client

from tests.support.lobby import words
from tests.support.pictures import upload

ASSETS = [
    {"title": "Thugs", "energy": 3},
    {"title": "Spies", "energy": 2},
    {"title": "Nuns", "energy": 1, "support": True},
]


@pytest.fixture
def factions(qm):
    qm.do("switch_module", module="factions", on=True)
    return [qm.do("create_faction", name=name, assets=ASSETS) for name in ("Redcaps", "Bluecoats", "Greens")]


@pytest.fixture
def newsletter(qm, factions):
    key = qm.do("run_faction_battle")
    qm.do("add_headline", newsletter=key, text="Fish <b>dearer</b>")
    qm.do("hold_headline", newsletter=key, headline=qm.do("add_headline", newsletter=key, text="A plot"), on=True)
    qm.do("publish_newsletter", newsletter=key)
    return key


def link(seat):
    return urlsplit(seat.view()["news"][0]["url"]).path


def test_the_qm_sees_each_faction_with_its_assets(qm, factions):
    first = qm.view()["factions"][0]
    assert (first["id"], first["name"], first["unplaced"]) == (factions[0], "Redcaps", 0)
    assert [(each["title"], each["energy"]) for each in first["assets"]] == [("Thugs", 3), ("Spies", 2), ("Nuns", 1)]


def test_battle_after_battle_keeps_the_energy_and_tells_a_player_nothing(qm, ana, factions):
    before = ana.view()
    for _ in range(2):
        qm.do("run_faction_battle")
        seen = qm.view()["factions"]
        assert sum(each["unplaced"] + sum(asset["energy"] for asset in each["assets"]) for each in seen) == 18
    assert (ana.view(), before["factions"], ana.send("run_faction_battle")[0]) == (before, [], 403)


def test_one_undo_takes_back_a_whole_battle(qm, factions):
    before = qm.view()["factions"]
    newsletter = qm.do("run_faction_battle")
    qm.do("undo", entry=qm.view()["undoable"])
    assert (qm.view()["factions"], qm.send("publish_newsletter", {"newsletter": newsletter})[0]) == (before, 404)


def test_a_battle_asks_for_real_coins_until_it_has_enough(qm, factions):
    faces, status = "", 409
    while status == 409:
        status, answer = qm.send("run_faction_battle", {"faces": faces})
        faces += "".join("HTT"[(len(faces) + at) % 3] for at in range(answer.get("needs", {}).get("count", 0)))
    assert (status, any("entered" in line for line in qm.log())) == (200, True)


def test_a_newsletters_link_shows_anyone_what_is_printed_as_text(ana, newsletter):
    page = Client().get(link(ana))
    assert ("Fish <b>dearer</b>" in words(page), "A plot" in page.text) == (True, False)


@pytest.mark.parametrize("how", ["taken down", "undone", "switched off", "revoked", "deleted"])
def test_a_newsletters_link_stops_working(qm, ana, newsletter, how):
    path = link(ana)
    command, sent = {
        "taken down": ("publish_newsletter", {"newsletter": newsletter, "on": False}),
        "undone": ("undo", {"entry": qm.view()["undoable"]}),
        "switched off": ("switch_module", {"module": "factions", "on": False}),
        "revoked": ("revoke_share_link", {"character": newsletter}),
        "deleted": ("delete_campaign", {}),
    }[how]
    qm.do(command, **sent)
    poll = Client().get(f"{path}/poll", {"page": '{"look": {}, "have": {}}'})
    assert (Client().get(path).status_code, poll.status_code) == (404, 401)


def test_only_the_qm_revokes_a_newsletters_link_and_the_new_one_works(qm, ana, newsletter):
    assert ana.send("revoke_share_link", {"character": newsletter})[0] == 403
    qm.do("revoke_share_link", character=newsletter)
    assert Client().get(link(ana)).status_code == 200


def test_a_newsletters_link_serves_no_picture(qm, ana, newsletter):
    qm.do("switch_module", module="pictures", on=True)
    key = upload(qm)
    qm.do("show_handout", handout=qm.do("add_handout", picture=key))
    assert Client().get(link(ana), {"picture": key}).status_code == 404


def test_the_qm_alone_has_the_ids_of_newsletters_and_headlines(qm, ana, factions):
    key = qm.do("run_faction_battle")
    (news,) = qm.view()["news"]
    first = news["draft"]["headlines"][0]
    assert (news["id"], news["is_published"], news["headlines"], ana.view()["news"]) == (key, False, [], [])
    qm.do("reveal_headline", newsletter=news["id"], headline=first["id"])
    assert ana.view()["news"] == [{"title": "Heard in play", "url": None, "headlines": [first["text"]]}]
