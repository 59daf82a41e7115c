"""Campaign files to test with: a campaign that uses every feature, and ways to take a file apart and change it."""

import json
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from types import SimpleNamespace
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import transaction
from django.test import Client
from PIL import Image

from campaigns.archive.exporting import write_archive
from campaigns.models import THING_MODELS, Picture
from campaigns.pictures import KEY, store_picture
from campaigns.store import read, writing
from rules.coins.characters.character import Character
from rules.engine.refusals import Refusal
from rules.engine.seats import Role
from tables import throttle
from tests.registry.game_night import GameNight
from tests.registry.scenes import recalled
from tests.registry.themes.downtime import open_afresh, rate
from tests.registry.uploads import PICTURE

STORED = Path(__file__).resolve().parents[1] / "campaigns" / "stored_exports"
SMALL = (STORED / "version-1.silvertable").read_bytes()
NAME = 'ملح 塩の道 "Ζ" <b>; 🎲'
_MISFITS = (Refusal, AssertionError, LookupError, ValueError, StopIteration)


def exported(campaign_id):
    file = BytesIO()
    write_archive(campaign_id, file)
    return file.getvalue()


def post_import(data, **headers):
    """It is never too fast."""
    throttle.NEW_CAMPAIGNS.clear()
    return Client().generic("POST", "/api/import", data, "application/octet-stream", headers=headers)


def parts_of(data):
    """By name: the manifest as an object, each file of lines as a list of them, and pictures as bytes."""
    with ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    lines = {name: [json.loads(line) for line in parts[name].splitlines()] for name in ("things.jsonl", "log.jsonl")}
    return parts | lines | {"campaign.json": json.loads(parts["campaign.json"])}


def packed(parts, compression=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", compression) as archive:
        for name, part in parts.items():
            lines = part if isinstance(part, list) else [part]
            archive.writestr(name, part if isinstance(part, bytes) else "".join(f"{json.dumps(x)}\n" for x in lines))
    return file.getvalue()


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


def drawn(colour, size=(24, 16), kind="PNG", **options):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def upload(sitter, colour):
    return sitter.browser.post("/api/pictures", drawn(colour), "image/png").json()["picture"]


def make_pictures_real(campaign_id):
    """The registry's pictures are markers with no image in them. Each that a thing names becomes a real one."""
    with writing(campaign_id) as write:
        real = {}
        for model in THING_MODELS.values():
            for row in model.objects.filter(campaign_id=campaign_id):
                text = json.dumps(row.data)
                for marker in PICTURE.findall(text):
                    if marker not in real:
                        real[marker] = store_picture(campaign_id, drawn("navy", (len(real) + 1, 8), "WEBP"))
                    text = text.replace(marker, real[marker])
                model.objects.filter(pk=row.pk).update(data=json.loads(text))
        write.reload()
        named = KEY.findall(repr(write.table.state.everything()))
        Picture.objects.filter(campaign_id=campaign_id).exclude(key__in=named).delete()


def kinds_in(table):
    return {thing.KIND for thing in table.state.everything()}


class QuietNight(GameNight):
    """The registry's own suites watch the screens and the secrets."""

    def _show(self, hidden_from_all_but=None):
        pass

    def open_every_drawer(self):
        pass

    def _follow(self, name, args, sender):
        self.table, self.sender = read(self.table.id), sender


def every_feature(game):
    """The seats, QM first, of one campaign that has played every plot, and then every scene that fits on top."""
    night = QuietNight(game, Random(0))

    def play_plot(plot):
        _prepare(night)
        before = {(thing.KIND, thing.key) for thing in night.state.everything()}
        plot(night)
        return {thing.KIND for thing in night.state.everything() if (thing.KIND, thing.key) not in before}

    made = {plot: play_plot(plot) for plot in night.theme.every("plot")}
    _prepare(night)
    qm = next(iter(night.sitters.values()))
    ann, bo, watcher, display = (
        night.sitters[key]
        for role in (Role.PLAYER, Role.SPECTATOR, Role.DISPLAY)
        for key, seat in night.table.seats.items()
        if seat.role is role
    )
    s = SimpleNamespace(qm=qm, ann=ann, bo=bo, newcomer=qm.join("Ζωή 李"), watcher=watcher, display=display)
    s.sitters = list(vars(s).values())
    night.sitters[s.newcomer.key] = s.newcomer
    qm.do("choose_genre", genre="heist")
    night.table = qm.table
    _prepare(night)
    _make_what_plots_clear_away(night, ann)
    qm.do("add_handout", picture=upload(qm, "teal"), title=NAME)
    qm.do("set_portrait", holder=ann.make(NAME, 2)[0], picture=upload(qm, "gold"))

    def set_scene(scene):
        """It expects an empty table, so it is played as far as it goes."""
        with suppress(*_MISFITS):
            for name, example in scene(s).items():
                if name in game.commands:
                    _add(night, partial(example.sender.send, name, example.args))

    for scene in night.theme.every("scene"):
        _prepare_gently(night)
        _add(night, partial(set_scene, scene))
    # Later plots cleared away some of what earlier ones made, so those are played again. Chance has the last go.
    for plot, kinds in made.items():
        if kinds - kinds_in(night.table):
            _prepare_gently(night)
            _add(night, partial(plot, night))
    for name in [*game.commands] * 2:
        if len(kinds_in(night.table)) < len(game.kinds):
            _add(night, partial(night.play, name))

    ann.do("say", text=f"{NAME}\n\u2028A second line, with \\ and \t in it.")
    qm.do("whisper", text="You are being followed.", to=ann.key)
    qm.do("create_bar", title="A slip", size=4)
    qm.undo()
    qm.do("rename_campaign", name=NAME)
    qm.do("show_join_code", on=False)
    qm.do("lock_table", on=True)
    make_pictures_real(qm.who.campaign_id)
    return s.sitters


def _make_what_plots_clear_away(night, player):
    for each in night.state.all(Character):
        if each.is_choosing:
            night.do("qm", "remove_character", character=each.key)
    open_afresh(night)
    buyer = player.make("Wren", 3)[0]
    activity = player.do("choose_activity", character=buyer, pursuit="acquire", title="A skiff")
    night.do("qm", "overrule_result", check=rate(partial(night.do, "qm"), activity, buyer), result="weak")
    player.do("choose_activity", character=buyer, pursuit="investigate", title="The harbourmaster")
    night.do("qm", "declare_scene_damage", means="Pride")


def _prepare_gently(night):
    for prepare in night.theme.every("before_plots"):
        _add(night, partial(prepare, night))


def _prepare(night):
    for prepare in night.theme.every("before_plots"):
        prepare(night)


def _add(night, step):
    """Play a step, and take it back if it does not fit this table, stops play, or takes the last thing of a kind."""
    before = kept = read(night.table.id)
    with suppress(*_MISFITS), transaction.atomic():
        step()
        after = read(before.id)
        assert kinds_in(before) <= kinds_in(after)
        with transaction.atomic():
            night.do("qm", "create_bar", title="Still playing", size=4)
            transaction.set_rollback(True)
        kept = after
    # Otherwise each rollback would have the whole campaign loaded again.
    recalled(SimpleNamespace(as_set=kept))
    night.table = read(before.id)
