"""The tables that every row plays at, each with its sockets open, and as many echoes."""

import asyncio
from itertools import cycle

from tests.bench.sockets import Sockets

SOCKETS = 6
FLIPS = 3
_FLIP = slice(2, 2 + FLIPS)
_OPENING_AT_ONCE = 4


class Table:
    def __init__(self, laid, ports):
        """With several ports, its seats take them in turn."""
        self.laid, self._players = laid, cycle(range(len(laid.characters)))
        self.origins = [f"http://127.0.0.1:{port}" for port, _ in zip(cycle(ports), laid.seats)]
        doors = [
            (f"ws{origin[4:]}/t/{each.seat.key}/socket", {"origin": origin, "additional_headers": cookie_of(each)})
            for origin, each in zip(self.origins, laid.seats, strict=True)
        ]
        self.sockets = Sockets(doors, answers=True)

    async def play_check(self):
        """The next player's whole check, as the `Timed` of each of its commands."""
        player, send = next(self._players), self.sockets.command
        (character, facet), seat = self.laid.characters[player], player + 1
        called = await send(
            0, "call_check", character=character, challenge=4, title="Thread the reef", bar=self.laid.bar
        )
        return [
            called,
            await send(seat, "use_facet", check=called.result, facet=facet),
            *[await send(seat, "flip", check=called.result, coins=1, used=used) for used in range(FLIPS)],
            await send(seat, "accept_check", check=called.result),
        ]


class Echo:
    def __init__(self, port, number):
        self.sockets = Sockets([(f"ws://127.0.0.1:{port}/{number}", {})] * SOCKETS, answers=False)

    async def play_check(self):
        """As many messages as a check."""
        return [await self.sockets.command(1, "flip", check="x" * 12, coins=1, used=0) for _ in range(FLIPS + 3)]


def flips_of(check):
    return check[_FLIP]


def cookie_of(seated):
    return {"Cookie": f"seat_{seated.seat.key}={seated.token}"}


async def open_all(many_sockets):
    waiting = iter(many_sockets)

    async def open_some():
        for sockets in waiting:
            await sockets.open()

    await asyncio.gather(*(open_some() for _ in range(_OPENING_AT_ONCE)))


class Hall:
    def __init__(self, product, floor, *, is_quick):
        self.product, self.floor, self.is_quick = product, floor, is_quick
        self.tables, self.echoes = [], []
        self.opening_kb = 0
        """What the product's memory grew by as all but the first table were loaded, shown and given their sockets."""

    async def open(self, count, lay_table):
        self.echoes = [Echo(self.floor.ports[0], number) for number in range(count)]
        # The first also has the server compile its templates.
        self.tables = [await self.add(lay_table)]
        await self.tables[0].play_check()
        laid, _ = await asyncio.gather(
            asyncio.to_thread(lambda: [lay_table() for _ in range(count - 1)]),
            open_all(echo.sockets for echo in self.echoes),
        )
        self.tables += [Table(each, self.product.ports) for each in laid]
        before = self.product.resident_kb()
        await open_all(table.sockets for table in self.tables[1:])
        self.opening_kb = self.product.resident_kb() - before

    async def add(self, lay, *arguments):
        """One more table, which takes no turn with the others."""
        table = Table(await asyncio.to_thread(lay, *arguments), self.product.ports)
        await table.sockets.open()
        return table

    def close(self):
        for each in (*self.tables, *self.echoes):
            each.sockets.drop()
