"""A room is one campaign's open sockets in this process. It alone listens for changes, and loads each one once."""

import asyncio
import logging
from typing import Any, Protocol

from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer

from campaigns.keys import new_key
from campaigns.store import read
from campaigns.sweeping import sweep
from campaigns.table import NoSeat, Table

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
        self._task = asyncio.create_task(self._listen())

    async def show(self, table: Table) -> None:
        if table.serial > self.table.serial:
            self.table = table
        for page in list(self.pages):
            try:
                await page.show(self.table)
            except Exception:
                logger.exception("A page could not be brought up to date.")

    async def leave(self, page: Page) -> None:
        self.pages.pop(page, None)
        if not self.pages and _rooms.get(self.table.id) is self:
            del _rooms[self.table.id]
            self._task.cancel()
        await self.show(self.table)

    async def _listen(self) -> None:
        layer, group = _layer(), _group(self.table.id)
        channel = await layer.new_channel()
        heartbeat = asyncio.create_task(self._keep_beating(channel))
        try:
            await layer.group_add(group, channel)
            while True:
                if (await layer.receive(channel))["from"] != _THIS_PROCESS:
                    await self._catch_up()
        finally:
            heartbeat.cancel()
            await layer.group_discard(group, channel)

    async def _keep_beating(self, channel: str) -> None:
        """A layer may drop messages and memberships, so each beat rejoins the group and looks for itself."""
        while True:
            await asyncio.sleep(HEARTBEAT)
            await _layer().group_add(_group(self.table.id), channel)
            await self._catch_up()
            for page in list(self.pages):
                await page.beat()

    async def _catch_up(self) -> None:
        try:
            await self.show(await sync_to_async(read)(self.table.id))
        except NoSeat:
            for page in list(self.pages):
                await page.turn_away()
        except Exception:
            logger.exception("A table could not be read.")


_rooms: dict[int, Room] = {}


def enter(table: Table, page: Page) -> Room:
    if table.id not in _rooms:
        _rooms[table.id] = Room(table)
    _rooms[table.id].pages[page] = None
    return _rooms[table.id]


async def announce(table: Table) -> None:
    """Call after a commit. Other processes are told only that something changed."""
    if room := _rooms.get(table.id):
        await room.show(table)
    try:
        await _layer().group_send(_group(table.id), {"type": "changed", "from": _THIS_PROCESS})
    except Exception:
        logger.exception("A change was saved but not announced; the next heartbeat will find it.")
    if table.deleted:
        await sync_to_async(sweep, thread_sensitive=False)()


def _layer() -> Any:
    return get_channel_layer()


def _group(campaign_id: int) -> str:
    return f"campaign.{campaign_id}"
