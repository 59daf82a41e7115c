"""The view's fields, and the commands and arguments, that scripts rely on."""

import pytest

from tests.support.rows import every_row

FIXED = {
    "create_character": ({"name", "facets"}, set()),
    "create_bar": ({"title", "size"}, {"visibility"}),
    "mark_bar": ({"bar", "by"}, set()),
    "call_check": ({"character", "challenge"}, {"faces"}),
    "use_facet": ({"check", "facet"}, set()),
    "burn": ({"check", "facet"}, {"faces"}),
    "flip": ({"check"}, {"coins", "faces"}),
    "accept_check": ({"check"}, set()),
    "say": ({"text"}, set()),
    "undo": ({"entry"}, set()),
    "deal_damage": ({"character", "amount"}, {"facets"}),
    "full_rest": ({"character"}, set()),
    "flip_against_loss": ({"character"}, {"faces"}),
}


def pick(found, *names):
    return tuple(found[name] for name in names)


def energy(seat, character):
    return [facet["energy"] for facet in seat.character(character)["facets"]]


def test_the_list_of_commands_has_the_fixed_names_and_arguments(ana):
    status, listed = ana.call("GET", "/api/commands", None, ana.headers)
    assert status == 200
    assert all(each["summary"] and each["schema"]["type"] == "object" for each in listed)
    schemas = {each["name"]: each["schema"] for each in listed}
    for name, (required, optional) in FIXED.items():
        assert set(schemas[name].get("required", ())) <= required, name
        assert required | optional <= set(schemas[name]["properties"]), name


def test_a_character_in_the_view(qm, ana):
    odile = ana.do("create_character", name="Odile", facets=[{"title": "Magician", "energy": 3}])
    seen = ana.character(odile)
    assert pick(seen, "id", "name", "level", "state") == (odile, "Odile", 3, "standing")
    assert pick(seen["facets"][0], "title", "energy", "full") == ("Magician", 3, 3)
    assert seen["share_url"] == qm.character(odile)["share_url"]
    assert not qm.display().character(odile).get("share_url")


@pytest.mark.parametrize(("visibility", "seen"), [("public", [("Dawn", 2)]), ("title", [("Dawn", None)]), ("qm", [])])
def test_a_bar_in_the_view(qm, ana, visibility, seen):
    bar = qm.do("create_bar", title="Dawn", size=6, visibility=visibility)
    qm.do("mark_bar", bar=bar, by=3)
    qm.do("mark_bar", bar=bar, by=-1)
    assert [pick(each, "id", "title", "size", "marks") for each in qm.view()["bars"]] == [(bar, "Dawn", 6, 2)]
    assert [pick(each, "title", "marks") for each in ana.view()["bars"]] == seen


@pytest.mark.parametrize(("faces", "heads", "result"), [("HHH", 3, "strong"), ("HTH", 2, "weak"), ("TTH", 1, "miss")])
def test_a_check_with_real_coins(qm, ana, faces, heads, result):
    odile, (magician,) = ana.make("Odile", {"Magician": 3})
    check = qm.do("call_check", character=odile, challenge=3, faces="HTT")
    (seen,) = ana.view()["checks"]
    assert pick(seen, "id", "kind", "participants", "target", "heads", "result") == (
        (check, "action", [odile], 2, 0, None)
    )
    ana.do("use_facet", check=check, facet=magician)
    qm.do("flip", check=check, faces=faces)
    assert "entered" in ana.log()[-1]
    ana.do("accept_check", check=check)
    assert [pick(each, "heads", "result") for each in ana.view()["checks"]] == [(heads, result)]


def test_the_view_has_the_open_checks_and_the_latest_closed(qm):
    cast = [qm.make(name, {"Smith": 2})[0] for name in ("Ada", "Brak", "Cyr", "Dov")]
    checks = [qm.do("call_check", character=each, challenge=1, faces="T") for each in cast]
    for check in checks[:2]:
        qm.do("flip", check=check, faces="H")
        qm.do("accept_check", check=check)
    assert [each["id"] for each in qm.view()["checks"]] == checks[1:]


def test_too_few_faces_asks_for_the_rest_and_too_many_is_refused(qm):
    brak, _ = qm.make("Brak", {"Smith": 2})
    before = every_row()
    status, answer = qm.send("call_check", {"character": brak, "challenge": 3, "faces": "H"}, "one")
    assert (status, *pick(answer["needs"], "count", "label")) == (409, 2, "the Challenge")
    assert answer["error"] == "Enter 2 more faces for the Challenge."
    assert qm.send("call_check", {"character": brak, "challenge": 3, "faces": "HTTH"}, "one")[0] == 400
    assert every_row() == before
    assert qm.send("call_check", {"character": brak, "challenge": 3, "faces": "HTT"}, "one")[0] == 200


def test_players_enter_faces_only_where_the_campaign_allows_it(qm, ana):
    odile, _ = ana.make("Odile", {"Magician": 3})
    flip = {"check": qm.do("call_check", character=odile, challenge=1, faces="T"), "faces": "H"}
    qm.do("set_house_rules", players_enter_faces=False)
    assert ana.send("flip", flip)[0] == 403
    qm.do("set_house_rules", players_enter_faces=True)
    assert ana.send("flip", flip)[0] == 200


@pytest.mark.parametrize(("faces", "state"), [("H", "defeated"), ("T", "lost")])
def test_burning_out_takes_faces(qm, faces, state):
    brak, (smith,) = qm.make("Brak", {"Smith": 1})
    check = qm.do("call_check", character=brak, challenge=1, faces="T")
    qm.do("use_facet", check=check, facet=smith)
    qm.do("allow_burn", check=check, facet=smith)
    qm.do("burn", check=check, facet=smith, faces=faces)
    assert qm.character(brak)["state"] == state


def test_damage_a_full_rest_and_the_flip_against_loss(qm):
    brak, (smith, singer) = qm.make("Brak", {"Smith": 2, "Singer": 2})
    qm.do("deal_damage", character=brak, amount=3, facets=[smith, smith, singer])
    assert energy(qm, brak) == [0, 1]
    qm.do("full_rest", character=brak)
    assert energy(qm, brak) == [2, 2]
    qm.do("deal_damage", character=brak, amount=4)
    assert qm.character(brak)["state"] == "defeated"
    assert qm.do("flip_against_loss", character=brak, faces="T") is False
    assert qm.character(brak)["state"] == "lost"


def test_undoable_names_an_entry_of_the_log(qm, ana):
    assert qm.view()["undoable"] is None
    qm.do("create_bar", title="Dawn", size=4)
    view = qm.view()
    assert (view["undoable"], ana.view()["undoable"]) == (view["log"][-1]["id"], None)
    qm.do("undo", entry=view["undoable"])
    assert pick(qm.view(), "bars", "undoable") == ([], None)


def test_the_log_pages_back_to_its_start(qm):
    for number in range(45):
        qm.do("say", text=str(number))
    latest = qm.view()["log"]
    _, earlier = qm.call("GET", f"/api/table?before={latest[0]['id']}", None, qm.headers)
    assert [line["text"] for line in earlier["log"] + latest][1:] == [f"The QM: {number}" for number in range(45)]
    assert qm.call("GET", "/api/table?before=%00", None, qm.headers)[0] == 404
