"""Trying out a campaign from a file. Things that are each sound may not fit together, and only its screens can tell."""

import html
import logging
import re
import sys
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from itertools import count

from django.template import engines

from campaigns.access import Pass
from campaigns.archive.layout import Damaged
from campaigns.table import NoSeat, Table
from rules.engine.seats import Role, Seat
from tables.live.panels import render_lines
from tables.live.screen import Look, Screen, SeatViewer, SheetViewer, Viewer
from tables.reach import Reach

logger = logging.getLogger(__name__)

_OPENER = re.compile(r'data-opened="([^"]+)"')
_DRAWERS_TRIED = 100
_SECONDS_FOR_DRAWERS = 2
_STEPS_IN_A_SCREEN = 10_000_000


def try_out(table: Table, reach: Reach) -> None:
    _compile_templates()
    try:
        _try_screens(table, reach)
    except Exception:
        logger.warning("A campaign file was refused, since a screen of it failed.", exc_info=True)
        raise Damaged("its parts do not fit together, so its table could not be shown") from None


def _compile_templates() -> None:
    """Otherwise a server's first import would spend a screen's steps on this, and many times as long."""
    environment = engines["jinja2"].env  # type: ignore[attr-defined]
    for name in environment.list_templates(["html"]):
        environment.get_template(name)


def _try_screens(table: Table, reach: Reach) -> None:
    """Every seat's, a newcomer's of each role, the QM's drawers, and what each share link shows."""
    seats = {**table.seats, **{role.value: Seat(role.value, "Someone", role) for role in Role}}
    table = replace(table, seats=seats, credentials={key: key for key in seats})
    viewers = {key: SeatViewer(Pass(table.id, key), reach) for key in seats}
    for viewer in viewers.values():
        render_lines(_screen(viewer, table, Look()).log or [])
    _screen(viewers[Role.QM], table, Look(veiled=True))
    _try_drawers(viewers[Role.QM], table)
    for thing, token in table.share_tokens.items():
        with suppress(NoSeat):
            _screen(SheetViewer(table.id, thing, token), table, Look())


def _try_drawers(qm: Viewer, table: Table) -> None:
    """Those nearest to hand first. Each costs a whole view, so a large table's last ones go untried."""
    waiting: deque[str | None] = deque([None])
    found: set[str] = set()
    until = time.thread_time() + _SECONDS_FOR_DRAWERS
    while waiting and time.thread_time() < until:
        for panel in _screen(qm, table, Look(opened=waiting.popleft())).panels.values():
            for opened in map(html.unescape, _OPENER.findall(panel.html)):
                if opened not in found and len(found) < _DRAWERS_TRIED:
                    found.add(opened)
                    waiting.append(opened)


def _screen(viewer: Viewer, table: Table, look: Look) -> Screen:
    """A file can hold what no command would allow, such as a map that takes hours to lay out.

    A thread cannot be stopped from outside, so this one counts its own calls and returns, and gives up.
    """
    steps, profiler = count(), sys.getprofile()

    def step(*_: object) -> None:
        if next(steps) > _STEPS_IN_A_SCREEN:
            raise TimeoutError

    sys.setprofile(step)
    try:
        return viewer.screen(table, look)
    finally:
        sys.setprofile(profiler)
