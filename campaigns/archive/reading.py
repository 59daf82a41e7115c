"""Reading a campaign file, and refusing one that is not whole. Nothing here writes, or takes a lock."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from typing import IO

from campaigns.archive import checking, layout
from campaigns.archive.layout import Damaged, Newer, NotAnArchive, OverLimit, megabytes
from campaigns.archive.unpacking import Parts
from campaigns.keys import new_join_code, new_key, new_token
from campaigns.log import PAGE, Line, Tails
from campaigns.table import Table
from rules.engine.limits import LIMITS
from rules.engine.seats import Audience, Role, Seat
from rules.engine.things import Change, State
from rules.games import GAMES

_LONGEST_THING = 4 * 2**20
_BYTES_A_PIECE = 32
"""What a name or a value counts for in memory, however short it is in the file."""


class Archive:
    """A file that has been read to its end and found sound. Its log and pictures stay in it, so keep it open.

    A seat whose key `is_taken` gets a new one, wherever the file names it.
    """

    def __init__(self, file: IO[bytes], is_taken: Callable[[str], bool] = lambda _: False) -> None:
        self._parts = Parts(file)
        self._manifest = _read_manifest(self._parts)
        self.campaign = self._manifest.campaign
        self.game = GAMES[self.campaign.system]
        self._new_keys = {seat.key: new_key() for seat in self._manifest.seats if is_taken(seat.key)}
        self.seats = [
            Seat(self._new_keys.get(seat.key, seat.key), seat.name, seat.role) for seat in self._manifest.seats
        ]
        self.state = State().after(self._things())
        self.linked = {each.key for each in self.state.everything() if isinstance(each, self.game.linked_kinds)}
        self._tails = self._read_tails()
        self.last_sequence = max((tail[-1].sequence for tail in self._tails.values()), default=0)
        self._check_pictures()

    def log(self) -> Iterator[layout.LogRow]:
        last = 0
        for line in self._lines(layout.LOG, self._manifest.log, LIMITS.max_text_bytes):
            entry = checking.row(layout.LogRow, line)
            entry.written = checking.moment(entry.written, line.place)
            checking.numbers(entry.facts, line.place)
            if entry.sequence <= last:
                raise Damaged(f"{line.place} is out of order")
            last = entry.sequence
            yield entry

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        for key in self._manifest.pictures:
            yield key, self._parts.whole(layout.picture_path(key), LIMITS.max_picture_bytes)

    def table(self) -> Table:
        """The campaign as it would load, to try its screens on. It is stored nowhere, and its codes open nothing."""
        return Table(
            id=0,
            stamp="",
            serial=0,
            game=self.game,
            name=self.campaign.name,
            join_code=new_join_code(),
            shows_code=self.campaign.shows_code,
            locked=self.campaign.locked,
            tv_code=None,
            tv_code_expires=None,
            deleted=False,
            seats={seat.key: seat for seat in self.seats},
            credentials={},
            knocks=(),
            share_tokens={key: new_token() for key in self.linked},
            state=self.state,
            last_sequence=self.last_sequence,
            tails=self._tails,
            steps=(),
        )

    def _things(self) -> Iterator[Change]:
        # A table's things are all in memory while it is open, so they get only a part of the file's limit.
        if self._parts.size(layout.THINGS) > (room := LIMITS.max_archive_bytes // 10):
            raise OverLimit(f"{megabytes(room)} in {layout.THINGS}")
        kinds = {kind.KIND: kind for kind in self.game.kinds}
        keys: set[tuple[str, str]] = set()
        counts: Counter[str] = Counter()
        pieces = 0
        for line in self._lines(layout.THINGS, self._manifest.things, _LONGEST_THING):
            row = checking.row(layout.ThingRow, line)
            if (kind := kinds.get(row.kind)) is None:
                raise Newer(f"it has a kind of thing called {checking.shown(row.kind)}")
            if (row.kind, row.key) in keys:
                raise Damaged(f"{line.place} has the key of an earlier line")
            keys.add((row.kind, row.key))
            counts[row.kind] += 1
            if counts[row.kind] > (most := LIMITS.max_of_a_kind * (1 if kind.IS_LIMITED else 50)):
                raise OverLimit(f"{most:,} {kind.NOUN}s")
            pieces += len(line.pieces) - 2 * len(line.value)  # Those of its data alone.
            if pieces > (most := room // _BYTES_A_PIECE):
                raise OverLimit(f"{most:,} names and values in {layout.THINGS}")
            yield Change(row.kind, row.key, checking.thing(kind, row, line))

    def _read_tails(self) -> Tails:
        tails: defaultdict[Audience, deque[Line]] = defaultdict(lambda: deque(maxlen=PAGE))
        held, room = 0, LIMITS.max_archive_bytes // 10
        for entry in self.log():
            tail = tails[audience := Audience(entry.audience)]
            told = entry.name, audience, entry.lead, entry.text, entry.tone.value
            line = Line(entry.sequence, entry.key, *told, entry.struck, entry.facts)
            held += _size_of(line) - (_size_of(tail[0]) if len(tail) == PAGE else 0)
            tail.append(line)
            # Loading a table takes a query for each audience, and keeps a page of each in memory.
            if len(tails) > (most := 2 * LIMITS.max_seats**2):
                raise OverLimit(f"{most:,} different audiences in its log")
            if held > room:
                raise OverLimit(f"{megabytes(room)} in the latest pages of its log")
        return {audience: tuple(tail) for audience, tail in tails.items()}

    def _check_pictures(self) -> None:
        keys = self._manifest.pictures
        if len(set(keys)) < len(keys):
            raise Damaged("it lists a picture twice")
        if len(keys) > (most := 10 * LIMITS.max_of_a_kind):
            raise OverLimit(f"{most:,} pictures")
        if sum(self._parts.size(layout.picture_path(key)) for key in keys) > LIMITS.max_campaign_picture_bytes:
            raise OverLimit(f"{megabytes(LIMITS.max_campaign_picture_bytes)} of pictures")
        for key, data in self.pictures():
            checking.picture(key, data)

    def _lines(self, name: str, expected: int, longest: int) -> Iterator[checking.Parsed]:
        number, old_keys = 0, re.compile("|".join(self._new_keys).encode())
        for number, line in enumerate(self._parts.lines(name, longest), 1):
            if self._new_keys:
                # Keys are long and random, so this finds them in any field of any kind of thing, and nothing else.
                line = old_keys.sub(lambda old: self._new_keys[old[0].decode()].encode(), line)
            yield checking.json_object(line, f"line {number:,} of {name}")
        if number != expected:
            raise Damaged(f"{name} should have {expected:,} lines, and has {number:,}")


def _size_of(line: Line) -> int:
    return len(repr(line)) + _BYTES_A_PIECE * len(checking.pieces(line.facts))


def _read_manifest(parts: Parts) -> layout.Manifest:
    parsed = checking.json_object(parts.whole(layout.MANIFEST, LIMITS.max_text_bytes), layout.MANIFEST)
    if parsed.value.get("format") != layout.FORMAT:
        raise NotAnArchive
    # Before anything else is looked at, since a later format may differ in all the rest.
    if type(version := parsed.value.get("version")) is not int or version < 1:
        raise Damaged("it does not say which version of the format it is in")
    if version > layout.VERSION:
        raise Newer(f"its format is version {version}, and this server reads up to {layout.VERSION}")
    manifest = checking.row(layout.Manifest, parsed)
    manifest.campaign.created = checking.moment(manifest.campaign.created, layout.MANIFEST)
    if manifest.campaign.system not in GAMES:
        raise Newer(f"its game is {checking.shown(manifest.campaign.system)}")
    _check_seats(manifest.seats, GAMES[manifest.campaign.system].master)
    return manifest


def _check_seats(seats: list[layout.SeatRow], master: str) -> None:
    displays = sum(seat.role is Role.DISPLAY for seat in seats)
    if max(displays, len(seats) - displays) > LIMITS.max_seats:
        raise OverLimit(f"{LIMITS.max_seats} seats, and as many displays")
    if len({seat.key for seat in seats}) < len(seats):
        raise Damaged("two seats have one key")
    if not any(seat.role is Role.QM for seat in seats):
        raise Damaged(f"it has no {master}’s seat")
