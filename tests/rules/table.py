"""A table with a fixed cast and scripted coins, and no Django."""

import re
from itertools import count
from typing import NamedTuple

import pytest

from rules.coins.game import COINS
from rules.engine.chance import Chance
from rules.engine.game import Gaze
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import Role, Seat
from rules.engine.things import State

QM = Seat("quinn", "Quinn", Role.QM)
ANN = Seat("ann", "Ann", Role.PLAYER)
BEN = Seat("ben", "Ben", Role.PLAYER)
SPECTATOR = Seat("sam", "Sam", Role.SPECTATOR)
DISPLAY = Seat("tv", "TV", Role.DISPLAY)
VEILED_QM = Seat("quinn", "Quinn", Role.QM, veiled=True)
CAST = (QM, ANN, BEN, SPECTATOR, DISPLAY)


class Hero(NamedTuple):
    id: str
    facets: list[str]


def refused(words, kind=Refusal):
    return pytest.raises(kind, match=re.escape(words))


class Table:
    def __init__(self):
        self.state = State()
        self.seats = {seat.key: seat for seat in CAST}
        self.events = []
        self.told = []
        """The log lines of the latest command."""
        self._keys = (f"key{number}" for number in count(1))

    def do(self, seat, name, /, lands="", **sent):
        """Run a command whose virtual coins land as in `lands`. A refusal is raised, and nothing is kept."""
        command, script = COINS.commands[name], list(lands)
        arguments, faces = command.parse(sent)
        chance = Chance(lambda _: script.pop(0) if script else pytest.fail("An unscripted coin was flipped."), faces)
        play = Play(self.state, seat, self.seats, chance, lambda: next(self._keys))
        result = command.run(play, arguments)
        assert not script, f"Scripted coins were left over: {script}"
        assert play.events or not (command.undoable and play.changes()), "A change left no line to undo it by."
        self.state, self.told = play.state, [_line(event) for event in play.events]
        self.events += play.events
        return result

    def qm(self, name, /, **sent):
        return self.do(QM, name, **sent)

    def ann(self, name, /, **sent):
        return self.do(ANN, name, **sent)

    def ben(self, name, /, **sent):
        return self.do(BEN, name, **sent)

    def hero(self, *facets, name="Mira", seat=ANN):
        """A character whose Facets are titled A, B, C…, each given as its Energy or as its fields."""
        fields = [facet if isinstance(facet, dict) else {"energy": facet} for facet in facets]
        listed = [{"title": chr(ord("A") + at)} | each for at, each in enumerate(fields)]
        key = self.do(seat, "create_character", name=name, facets=listed)
        return Hero(key, [facet["id"] for facet in self._find("characters", key)["facets"]])

    def call(self, hero, lands, using=(), **sent):
        """Call a check whose Challenge Coins land as in `lands`, and tick some Facets."""
        check = self.qm("call_check", character=hero.id, lands=lands, **({"challenge": len(lands)} | sent))
        for facet in using:
            self.qm("use_facet", check=check, facet=facet)
        return check

    def flip(self, check, lands, seat=ANN):
        return self.do(seat, "flip", check=check, coins=len(lands), lands=lands)

    def view(self, seat=QM, opened=None):
        return COINS.view(self.state, Gaze(seat, self.seats, opened=opened))

    def heard(self, seat):
        return [_line(event) for event in self.events if seat.hears(event.audience)]

    def sheet(self, hero):
        return self._find("characters", hero.id)

    def energy(self, hero):
        return [facet["energy"] for facet in self.sheet(hero)["facets"]]

    def check(self, key, seat=QM):
        return self._find("checks", key, seat)

    def moves(self, key, seat=ANN):
        checks = self.view(seat)["felt"] if seat.is_qm else self.view(seat)["hand"]["checks"]
        return next(check["moves"] for check in checks if check["id"] == key)

    def bar(self, key, seat=QM):
        return self._find("bars", key, seat)

    def _find(self, listed, key, seat=QM):
        return next((each for each in self.view(seat)[listed] if each["id"] == key), None)


def _line(event):
    return f"{event.lead} {event.text}".strip()
