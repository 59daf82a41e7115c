"""A campaign's file: what it keeps, what it refuses, and how it is stored."""

import hashlib
import secrets
import sqlite3
import time
import tracemalloc
from contextlib import closing
from copy import deepcopy
from datetime import timedelta
from io import BytesIO
from random import Random
from types import SimpleNamespace
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.apps import apps
from django.db import OperationalError, connection, connections, transaction
from django.test import Client
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns import models, sweeping
from campaigns.access import trace
from campaigns.archive import importing, layout
from campaigns.archive.exporting import write_archive
from campaigns.archive.reading import Archive
from campaigns.arriving import grant
from campaigns.models import THING_MODELS, Campaign, LogEntry, Picture
from campaigns.store import read, writing
from rules.engine.limits import LIMITS
from rules.games import DEFAULT_GAME, GAMES
from tables.live import trial
from tests.registry.scenes import SCENES, raw_rows, set_scene
from tests.support.archives import (
    STORED,
    drawn,
    every_feature,
    exported,
    make_pictures_real,
    packed,
    parts_of,
    post_import,
    upload,
)
from tests.support.seats import Seat, over_http
from tests.support.sitters import Sitter
from tests.support.sockets import fetch

SMALL = (STORED / "version-1.silvertable").read_bytes()
MANIFEST, THINGS, LOG = layout.MANIFEST, layout.THINGS, layout.LOG

EXPORTED = {
    models.Campaign: set(layout.CampaignRow.model_fields),
    models.Seat: set(layout.SeatRow.model_fields),
    models.LogEntry: set(layout.LogRow.model_fields),
    models.Picture: {"key", "data"},
    **dict.fromkeys(THING_MODELS.values(), set(layout.ThingRow.model_fields) - {"kind"}),
}
MADE_AFRESH = {
    models.Campaign: {"stamp", "last_sequence", "join_code", "tv_code", "tv_code_expires", "deleted"},
    models.Picture: {"size", "uploaded"},
}
LEFT_BEHIND = {models.Credential, models.ShareLink, models.Receipt, models.UndoStep}


def test_every_model_and_field_is_exported_or_left_out_on_purpose():
    assert set(apps.get_models()) == set(EXPORTED) | LEFT_BEHIND
    for model, fields in EXPORTED.items():
        stored = {field.name for field in (*model._meta.fields, *model._meta.many_to_many)} - {"id", "campaign"}
        assert stored == fields | MADE_AFRESH.get(model, set()), model
    assert {kind.KIND for game in GAMES.values() for kind in game.kinds} == set(THING_MODELS)


def kept_rows(campaign_id):
    """Straight from the database, so that it does not lean on the code under test."""
    found = {}
    for model, fields in EXPORTED.items():
        rows = model.objects.filter(**{"pk" if model is Campaign else "campaign_id": campaign_id})
        found[model.__name__] = list(rows.order_by("key" if "data" in fields else "pk").values(*fields))
    return found


def comparable(view):
    """Less the codes and links, which are new, and undo and knocks, which stay behind."""
    if isinstance(view, dict):
        fresh = {name: bool(value) for name, value in view.items() if name in ("share_url", "url", "invite")}
        return {name: comparable(value) for name, value in view.items() if name not in ("undoable", "knocks")} | fresh
    return [comparable(each) for each in view] if isinstance(view, list) else view


def imported(data):
    response = post_import(data)
    assert response.status_code == 200, response.content
    return read(trace(response.json()["token"]).campaign_id)


def sitters_at(table):
    with writing(table.id) as write:
        return [Sitter(grant(write, seat)) for seat in table.seats.values()]


def refusal_of(data, status=400):
    before = raw_rows()
    response = post_import(data)
    assert response.status_code == status, response.content
    assert raw_rows() == before
    return response.json()["error"]


@pytest.fixture
def use_database(db):
    """Points this thread's models at a real server's database file."""
    ours, opened = connections["default"], []

    def use(server):
        opened.append(ours.copy())
        opened[-1].settings_dict["NAME"] = str(server.data / "silvertable.sqlite3")
        connections["default"] = opened[-1]

    yield use
    connections["default"] = ours
    for each in opened:
        each.close()


@pytest.fixture(scope="module")
def everything(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), pytest.MonkeyPatch.context() as patch, transaction.atomic():
        patch.setattr(secrets, "choice", Random(0).choice)
        sitters = every_feature(DEFAULT_GAME)
        campaign_id = sitters[0].who.campaign_id
        sitters[0].do("make_tv_code")
        table = read(campaign_id)
        found = SimpleNamespace(
            file=exported(campaign_id),
            rows=kept_rows(campaign_id),
            views={sitter.key: sitter.view() for sitter in sitters},
            secrets=[
                *(sitter.token for sitter in sitters),
                *models.Credential.objects.values_list("digest", flat=True),
                *models.Receipt.objects.values_list("command_id", flat=True),
                *table.share_tokens.values(),
                table.join_code,
                f'"{table.tv_code}"',
                table.stamp,
            ],
        )
        transaction.set_rollback(True)
    return found


def test_the_campaign_of_every_feature_has_a_thing_of_every_kind(everything, db):
    assert [kind for kind, model in THING_MODELS.items() if not everything.rows[model.__name__]] == []


def test_a_campaign_of_every_feature_comes_back_equal_on_an_empty_server(everything, start_server, use_database):
    server = start_server()
    response = fetch(server, "POST", "/api/import", everything.file)
    assert response.status == 200, (response.text, server.output)
    use_database(server)
    campaign_id = Campaign.objects.get().pk
    assert len(everything.rows["Picture"]) >= 2
    assert any(line["struck"] for line in everything.rows["LogEntry"])
    assert kept_rows(campaign_id) == everything.rows
    seats = {sitter.key: Seat(over_http(server.url), sitter.token) for sitter in sitters_at(read(campaign_id))}
    assert comparable({key: seat.view() for key, seat in seats.items()}) == comparable(everything.views)
    qm = next(iter(seats.values()))
    qm.do("say", text="Where were we?")
    assert qm.log()[-1] == "The QM: Where were we?"


@pytest.mark.parametrize("scene", SCENES, ids="-".join)
def test_each_scene_comes_back_equal(scene, db):
    s = set_scene(*scene)
    make_pictures_real(s.qm.who.campaign_id)
    copy = imported(exported(s.qm.who.campaign_id))
    assert kept_rows(copy.id) == kept_rows(s.qm.who.campaign_id)
    assert [comparable(each.view()) for each in sitters_at(copy)] == [comparable(each.view()) for each in s.sitters]


def test_no_token_code_or_receipt_is_in_the_file(everything, db):
    with ZipFile(BytesIO(everything.file)) as archive:
        unpacked = everything.file + b"".join(map(archive.read, archive.namelist()))
    assert b"You are being followed." in unpacked
    assert [secret for secret in everything.secrets if secret.encode() in unpacked] == []


def test_a_picture_that_was_taken_away_stays_behind(db):
    qm = Sitter.start()
    qm.do("switch_module", module="pictures", on=True)
    kept = upload(qm, "teal")
    qm.do("add_handout", picture=kept)
    qm.do("remove_handout", handout=qm.do("add_handout", picture=upload(qm, "gold")))
    assert parts_of(exported(qm.who.campaign_id))[MANIFEST]["pictures"] == [kept]


def test_the_export_is_of_one_moment_and_play_goes_on_meanwhile(start_server, use_database):
    server = start_server()
    qm = server.campaign()
    qm.do("create_bar", title="The vault", size=6)
    use_database(server)
    campaign_id = Campaign.objects.get().pk
    before, played = exported(campaign_id), []

    class Interrupted(BytesIO):
        def write(self, data):
            if not played:
                played.append(qm.do("undo", entry=qm.view()["undoable"]))
            return super().write(data)

    write_archive(campaign_id, file := Interrupted())
    assert file.getvalue() == before != exported(campaign_id)


@pytest.mark.parametrize("path", sorted(STORED.iterdir()), ids=lambda path: path.name)
def test_a_stored_export_opens_and_plays_on(path, db):
    """Never change one: when the format changes, add another."""
    parts = parts_of(path.read_bytes())
    table = imported(path.read_bytes())
    qm, ann, *_ = sitters = sitters_at(table)
    assert table.name == parts[MANIFEST]["campaign"]["name"]
    assert {each.key for each in table.state.everything()} == {each["key"] for each in parts[THINGS]}
    assert [line["id"] for line in qm.view()["log"]] == [line["key"] for line in parts[LOG]]
    assert all(sitter.page() for sitter in sitters)
    (picture,) = parts[MANIFEST]["pictures"]
    assert ann.get(f"/api/pictures/{picture}").content == parts[layout.picture_path(picture)]
    check = ann.view()["checks"][0]["id"]
    qm.do("flip", check=check, faces="H")
    assert ann.do("accept_check", check=check) == "strong"


def test_a_campaign_from_the_first_version_can_be_exported_and_imported(start_server, use_database):
    old = start_server()
    old.stop()
    for file in old.data.glob("silvertable.sqlite3*"):
        file.unlink()
    with closing(sqlite3.connect(old.data / "silvertable.sqlite3")) as database:
        database.executescript((STORED.parent / "stored" / "0.1.0" / "database.sql").read_text(encoding="utf-8"))
    use_database(old.start())
    first = Campaign.objects.get().pk
    assert fetch(old, "POST", "/api/import", exported(first)).status == 200
    assert read(Campaign.objects.exclude(pk=first).get().pk).state == read(first).state


def test_importing_twice_gives_two_independent_campaigns(db):
    one, other = imported(SMALL), imported(SMALL)
    assert kept_rows(one.id) == (before := kept_rows(other.id))
    assert one.join_code != other.join_code
    assert one.share_tokens.keys() == other.share_tokens.keys() != set()
    assert set(one.share_tokens.values()).isdisjoint(other.share_tokens.values())
    assert one.steps == other.steps == ()
    qm = sitters_at(one)[0]
    qm.do("mark_bar", bar=qm.view()["bars"][0]["id"], by=1)
    qm.do("delete_campaign")
    sweeping.sweep()
    assert list(Campaign.objects.values_list("pk", flat=True)) == [other.id]
    assert kept_rows(other.id) == before


def test_a_file_that_is_cut_off_anywhere_says_so(db):
    ends = {*range(1, 60), *range(60, len(SMALL), 13), *range(len(SMALL) - 60, len(SMALL))}
    assert {refusal_of(SMALL[:end]) for end in ends} == {str(layout.CutOff())}
    assert refusal_of(b"") == "That file is empty."


def test_a_changed_byte_is_refused_or_changes_nothing_that_is_kept(db):
    whole, statuses = kept_rows(imported(SMALL).id), set()
    for at in {*range(0, len(SMALL), 53), *range(len(SMALL) - 130, len(SMALL), 3)}:
        response = post_import(SMALL[:at] + bytes([SMALL[at] ^ 0x81]) + SMALL[at + 1 :])
        statuses.add(response.status_code)
        if response.status_code == 200:
            assert kept_rows(trace(response.json()["token"]).campaign_id) == whole
    assert {400} <= statuses <= {200, 400, 413}


@pytest.mark.parametrize(
    "data",
    [b"Dear diary", b'{"format": "silvertable"}', drawn("red"), packed({"a.xml": b""}), packed({MANIFEST: {"a": 1}})],
    ids=["text", "json", "picture", "zip", "another program's"],
)
def test_another_kind_of_file_is_refused(data, db):
    assert refusal_of(data).startswith("That is not a campaign file")


def changed(change):
    parts = parts_of(SMALL)
    change(parts)
    return packed(parts)


def a(kind, parts):
    return next(thing for thing in parts[THINGS] if thing["kind"] == kind)


def add_things(parts, *things):
    parts[THINGS] += things
    parts[MANIFEST]["things"] += len(things)


def add_picture(parts, data, key=None):
    key = key or hashlib.sha256(data).hexdigest()
    parts[MANIFEST]["pictures"].append(key)
    parts[layout.picture_path(key)] = data


def nested(depth):
    return [nested(depth - 1)] if depth else 0


NEWER = {
    "its format is version 2": lambda p: p.update({MANIFEST: {"format": "silvertable", "version": 2, "all": "new"}}),
    "its game is “cards”": lambda p: p[MANIFEST]["campaign"].update(system="cards"),
    "thing called “dragon”": lambda p: a("bar", p).update(kind="dragon"),
    "field called “glow”": lambda p: a("character", p)["data"]["facets"][0].update(glow=True),
    "field called “mood”": lambda p: p[LOG][0].update(mood="grim"),
}
DAMAGED = {
    "which version": lambda p: p[MANIFEST].update(version="1"),
    "log.jsonl is missing": lambda p: p.pop(LOG),
    "things.jsonl should have": lambda p: p[THINGS].pop(),
    "line 1 of log.jsonl is not JSON": lambda p: p.update({LOG: b"[" * 100_000}),
    "line 2 of log.jsonl is out of order": lambda p: p[LOG].reverse(),
    "two lines of its log have one key": lambda p: p[LOG][-1].update(key=p[LOG][0]["key"]),
    "the key of an earlier line": lambda p: add_things(p, p[THINGS][0]),
    "not text": lambda p: p[LOG][0].update(text="\0"),
    "no calendar": lambda p: p[LOG][0].update(written="0001-01-01T00:00:00+23:00"),
    "the size must be a whole number": lambda p: a("bar", p)["data"].update(size="wide"),
    "a number past": lambda p: a("character", p)["data"].update(damage_owed="1000000000000"),
    "do not fit together": lambda p: a("check", p)["data"].update(character="nobody"),
    "no QM": lambda p: p[MANIFEST]["seats"].pop(0),
    "two seats have one key": lambda p: p[MANIFEST]["seats"].append(p[MANIFEST]["seats"][0]),
    "the key is not valid": lambda p: p[MANIFEST]["seats"][0].update(key="../../a; Path=/"),
    ".webp is missing": lambda p: p[MANIFEST]["pictures"].append("0" * 64),
    "not the picture that its name says": lambda p: add_picture(p, drawn("red", kind="WEBP"), "0" * 64),
    "not a whole WebP": lambda p: add_picture(p, b"<svg onload='alert(1)'/>"),
    "more than one plain picture": lambda p: add_picture(p, drawn("red", kind="WEBP", xmp=b"<where/>")),
}
OVER_A_LIMIT = {
    "nested 32 deep": lambda p: p[LOG][0].update(facts={"deep": nested(31)}),
    "200 bars": lambda p: add_things(p, *(a("bar", p) | {"key": f"bar{at}"} for at in range(200))),
    "50 seats": lambda p: p[MANIFEST]["seats"].extend(p[MANIFEST]["seats"][:1] * 50),
    "1 MB in one line of log.jsonl": lambda p: p[LOG][0].update(text="a" * 2**20),
    "2,048 pixels": lambda p: add_picture(p, drawn("red", (2049, 1), "WEBP")),
    "10 MB in pictures/": lambda p: add_picture(p, bytes(10 * 2**20 + 1)),
}


@pytest.mark.parametrize(
    ("start", "status", "cause", "change"),
    [
        pytest.param(start, status, cause, change, id=cause)
        for start, status, changes in [
            ("That file is from a newer Silver Table", 400, NEWER),
            ("That campaign file is damaged", 400, DAMAGED),
            ("A campaign file can hold at most", 413, OVER_A_LIMIT),
        ]
        for cause, change in changes.items()
    ],
)
def test_a_refusal_gives_its_cause(start, status, cause, change, db):
    refusal = refusal_of(changed(change), status)
    assert refusal.startswith(start)
    assert cause in refusal


def test_pictures_are_held_to_a_campaigns_room(db, monkeypatch):
    monkeypatch.setattr(LIMITS, "max_campaign_picture_bytes", 10)
    assert refusal_of(SMALL, 413).endswith("of pictures.")


def test_a_table_that_would_take_hours_to_draw_is_refused(db, monkeypatch):
    monkeypatch.setattr(trial, "_STEPS_IN_A_SCREEN", 500_000)

    def with_a_map(landmarks):
        data = {"is_shown": True, "landmarks": [{"key": f"at{at}", "name": "Here"} for at in range(landmarks)]}
        return changed(lambda parts: add_things(parts, {"kind": "map", "key": "map", "data": data}))

    assert imported(with_a_map(3)).state.lookup("map", "map")
    assert "could not be shown" in refusal_of(with_a_map(900))


def swollen(name, megabytes):
    file = BytesIO(packed({each: part for each, part in parts_of(SMALL).items() if each != name}))
    with ZipFile(file, "a", ZIP_DEFLATED, compresslevel=1) as archive, archive.open(name, "w") as part:
        for _ in range(megabytes):
            part.write(b" " * 2**20)
    return file.getvalue()


def understated(data):
    """Its directory says that its last part unpacks to 100 bytes."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + (100).to_bytes(4, "little") + data[at + 4 :]


HUGE = {
    "at most 500 MB, packed or unpacked": lambda: swollen(LOG, 501),
    "in one line of log.jsonl": lambda: swollen(LOG, 60),
    "50 MB in things.jsonl": lambda: swollen(THINGS, 60),
    "1 MB in campaign.json": lambda: swollen(MANIFEST, 60),
    "cannot be unpacked": lambda: understated(swollen(LOG, 60)),
    "another method": lambda: packed(parts_of(SMALL), ZIP_BZIP2),
    "not a campaign file": lambda: packed(parts_of(SMALL) | {str(at): b"" for at in range(30_000)}),
}


@pytest.mark.parametrize("cause", HUGE)
def test_a_zip_that_unpacks_huge_is_refused_quickly_and_in_little_memory(cause):
    file = BytesIO(HUGE[cause]())
    Archive(BytesIO(SMALL))
    started = time.process_time()
    tracemalloc.start()
    try:
        with pytest.raises(layout.Refusal, match=cause):
            Archive(file)
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()
    assert time.process_time() - started < 2


def between_batches(monkeypatch, act):
    insert = importing._insert
    monkeypatch.setattr(importing, "_BATCH_ROWS", 5)
    monkeypatch.setattr(importing, "_insert", lambda *batch: (insert(*batch), act()))


def test_an_import_is_hidden_and_unlocked_between_batches_and_outlives_a_sweep(transactional_db, monkeypatch):
    seen = []

    def look():
        sweeping.sweep()
        joined = Client().post(
            "/api/join", {"code": Campaign.objects.get().join_code, "name": "Bo"}, "application/json"
        )
        seen.append((connection.in_atomic_block, joined.status_code))

    between_batches(monkeypatch, look)
    table = imported(SMALL)
    assert len(seen) > 3
    assert set(seen) == {(False, 404)}
    sweeping.sweep()
    assert (LogEntry.objects.count(), Picture.objects.count()) == (len(parts_of(SMALL)[LOG]), 1)
    assert read(table.id).state == Archive(BytesIO(SMALL)).state


def sweep_later():
    Campaign.objects.update(created=timezone.now() - sweeping.IMPORT_PATIENCE - timedelta(seconds=1))
    sweeping.sweep()


def test_an_import_that_the_sweep_has_given_up_writes_no_more(db, monkeypatch):
    between_batches(monkeypatch, sweep_later)
    assert "stood still" in refusal_of(SMALL, 503)


def test_an_import_that_fails_halfway_leaves_nothing(db, monkeypatch):
    def fail():
        raise OperationalError("database or disk is full")

    between_batches(monkeypatch, fail)
    assert "try again" in refusal_of(SMALL, 503)


def test_what_a_power_cut_leaves_of_an_import_is_swept_away(db, monkeypatch):
    def die():
        raise SystemExit

    before = raw_rows()
    between_batches(monkeypatch, die)
    with pytest.raises(SystemExit):
        importing.store_archive(Archive(BytesIO(SMALL)))
    assert Campaign.objects.get().deleted
    sweep_later()
    assert raw_rows() == before


ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 7, 9999, 2**70, 0.5, float("nan"), "", "nobody", "\ud800", "<b>", [], [[]], [0], {}, {"a": 1}]
)


def mutate(parts, random, value):
    """Remove, repeat or replace one value, at any depth."""
    data = [thing["data"] for thing in parts[THINGS] if isinstance(thing, dict) and isinstance(thing.get("data"), dict)]
    holder = random.choice(data) if random.random() < 0.75 else parts[random.choice([MANIFEST, LOG, THINGS])]
    while True:
        at = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[at], dict | list) and holder[at]) or random.random() < 0.1:
            break
        holder = holder[at]
    how = random.random()
    if how < 0.25:
        del holder[at]
    elif how < 0.35 and isinstance(holder, list):
        holder.append(deepcopy(holder[at]))
    else:
        holder[at] = deepcopy(value)


def test_no_mutation_gives_a_500_or_leaves_rows_behind(everything, db, monkeypatch):
    monkeypatch.setattr(trial, "_DRAWERS_TRIED", 3)
    large, statuses, before = parts_of(everything.file), set(), raw_rows()
    large[LOG] = large[LOG][-60:]

    @settings(max_examples=120)
    @given(st.booleans(), st.integers(0, 2**32), st.lists(ODD_VALUES, min_size=1, max_size=3))
    def try_one(is_large, seed, values):
        parts, random = deepcopy(large) if is_large else parts_of(SMALL), Random(seed)
        for value in values:
            mutate(parts, random, value)
        parts[MANIFEST] |= {"things": len(parts[THINGS]), "log": len(parts[LOG])}
        with transaction.atomic():
            response = post_import(packed(parts))
            statuses.add(response.status_code)
            if response.status_code == 200:
                for sitter in sitters_at(read(trace(response.json()["token"]).campaign_id)):
                    assert sitter.view()
                    assert sitter.page()
            else:
                assert response.status_code in (400, 413), response.content
                assert raw_rows() == before
            transaction.set_rollback(True)

    try_one()
    assert {200, 400} <= statuses
