"""A room is one campaign's open sockets in this process. It alone listens for changes, and loads each one once."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from channels.layers import get_channel_layer

from campaigns.keys import new_key
from campaigns.store import read
from campaigns.sweeping import sweep
from campaigns.table import NoSeat, Table
from tables.live import presence

logger = logging.getLogger(__name__)

HEARTBEAT = 5.0
_THIS_PROCESS = new_key()


class Page(Protocol):
    async def show(self, table: Table) -> None: ...
    async def beat(self) -> None: ...
    async def turn_away(self) -> None: ...


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.pages: dict[Page, None] = {}
        self._shown: object = None
        self._task = asyncio.create_task(self._listen())

    async def show(self, table: Table) -> None:
        if table.serial > self.table.serial:
            self.table = table
        self._shown = _all_that_shows(self.table)
        for page in list(self.pages):
            with _logged("A page could not be brought up to date."):
                await page.show(self.table)

    async def leave(self, page: Page) -> None:
        self.pages.pop(page, None)
        if not self.pages and _rooms.get(self.table.id) is self:
            del _rooms[self.table.id]
            self._task.cancel()
        await self.show(self.table)

    async def _listen(self) -> None:
        layer = _layer()
        channel = await layer.new_channel()
        heartbeat = asyncio.create_task(self._keep_beating(channel))
        try:
            while True:
                try:
                    if (await layer.receive(channel))["from"] != _THIS_PROCESS:
                        await self._catch_up()
                except Exception:
                    logger.exception("A room could not listen for changes; the heartbeat will find them.")
                    await asyncio.sleep(HEARTBEAT)
        finally:
            heartbeat.cancel()
            await layer.group_discard(_group(self.table.id), channel)

    async def _keep_beating(self, channel: str) -> None:
        """A layer may drop messages and memberships, so each beat rejoins the group and looks for itself."""
        # A change made after the first page read the table, and before this room stood, was announced to nobody.
        await self._rejoin(channel)
        while True:
            await asyncio.sleep(HEARTBEAT)
            await self._rejoin(channel)
            for page in list(self.pages):
                with _logged("A page could not be sent a heartbeat."):
                    await page.beat()

    async def _rejoin(self, channel: str) -> None:
        with _logged("A room could not join its group."):
            await _layer().group_add(_group(self.table.id), channel)
        await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            table = await sync_to_async(read)(self.table.id)
            if _all_that_shows(table) != self._shown:
                await self.show(table)
        except NoSeat:
            for page in list(self.pages):
                await page.turn_away()
        except Exception:
            logger.exception("A table could not be read.")


_rooms: dict[int, Room] = {}


def _all_that_shows(table: Table) -> object:
    """A screen changes with a commit, and with the two things that time alone changes."""
    return table.stamp, presence.here(table.id), table.live_tv_code


def enter(table: Table, page: Page) -> Room:
    if table.id not in _rooms:
        _rooms[table.id] = Room(table)
    _rooms[table.id].pages[page] = None
    return _rooms[table.id]


async def refresh(campaign_id: int) -> None:
    """Call when someone has come or gone in another process."""
    if room := _rooms.get(campaign_id):
        await room.show(room.table)


async def announce(table: Table) -> None:
    """Call after a commit. Other processes are told only that something changed."""
    if room := _rooms.get(table.id):
        await room.show(table)
    with _logged("A change was saved but not announced; the next heartbeat will find it."):
        await _layer().group_send(_group(table.id), {"type": "changed", "from": _THIS_PROCESS})
    if table.deleted:
        with _logged("A deleted campaign was not cleared away; the next sweep will finish it."):
            await database_sync_to_async(sweep, thread_sensitive=False)()


@contextmanager
def _logged(failure: str) -> Iterator[None]:
    """For work whose failure must not stop what follows it."""
    try:
        yield
    except Exception:
        logger.exception(failure)


def _layer() -> Any:
    return get_channel_layer()


def _group(campaign_id: int) -> str:
    return f"campaign.{campaign_id}"
