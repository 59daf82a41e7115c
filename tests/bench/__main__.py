"""`make bench`: the time from a flip to the last of a table's sockets, against a bare daphne echo in the same run.

Also the time of a self-played Faction Battle, against that of an ordinary command.
"""

import argparse
import asyncio
import json
import resource
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median, quantiles

from tests.bench.battle import measure_battles
from tests.bench.sockets import Sockets
from tests.support.server import ROOT, Server

PLAYERS = 4
SOCKETS = PLAYERS + 2  # with the QM and a display
FLIPS = 3
TURN = 10
"""Tables played before it is the floor's turn, so that a noisy moment falls on both."""


@dataclass
class Table:
    sockets: Sockets
    bar: str
    characters: list


async def set_table(server):
    def by_api():
        qm = server.campaign()
        players = [qm.join(f"Player {number}") for number in range(PLAYERS)]
        facets = {"Smuggler turned pilot": FLIPS, "Brass spyglass": 2}
        characters = [player.make(f"Character {at}", facets) for at, player in enumerate(players)]
        qm.do("create_bar", title="The wreckers notice", size=6, visibility="qm")
        seats = [(seat.key, seat.token) for seat in (qm, *players, qm.display())]
        return seats, qm.do("create_bar", title="Relight the lamp", size=24), characters

    seats, bar, characters = await asyncio.to_thread(by_api)
    sockets = Sockets(answers=True)
    for key, token in seats:
        url = f"ws://127.0.0.1:{server.port}/t/{key}/socket"
        await sockets.open(url, origin=server.url, additional_headers={"Cookie": f"seat_{key}={token}"})
    await sockets.greet()
    return Table(sockets, bar, characters)


async def set_echo(port, number):
    sockets = Sockets(answers=False)
    for _ in range(SOCKETS):
        await sockets.open(f"ws://127.0.0.1:{port}/{number}")
    return sockets


async def play_check(table, player):
    """A whole check; gives the seconds and the bytes of each of its flips."""
    character, (facet, _) = table.characters[player]
    send, seat = table.sockets.command, player + 1
    *_, check = await send(0, "call_check", character=character, challenge=4, title="Thread the reef", bar=table.bar)
    await send(seat, "use_facet", check=check, facet=facet)
    flips = [(await send(seat, "flip", check=check, coins=1, used=used))[:2] for used in range(FLIPS)]
    await send(seat, "accept_check", check=check)
    return flips


async def echo_check(sockets):
    """As many messages as a check, timing the same ones."""
    times = [(await sockets.command(1, "flip", check="x" * 12, coins=1, used=0))[0] for _ in range(FLIPS + 3)]
    return times[2:-1]


async def measure(server, echo_port, count, rounds):
    tables = [await set_table(server) for _ in range(count)]
    echoes = [await set_echo(echo_port, number) for number in range(count)]
    flips, floor = [], []
    for number in range(rounds):
        for first in range(0, count, TURN):
            for table in tables[first : first + TURN]:
                flips += await play_check(table, number % PLAYERS)
            for sockets in echoes[first : first + TURN]:
                floor += await echo_check(sockets)
    for sockets in (*(table.sockets for table in tables), *echoes):
        await sockets.close()
    ours = [seconds for seconds, _ in flips]
    return {
        "tables": count,
        "sockets": count * SOCKETS,
        "flips": len(ours),
        "flip_median_ms": round(median(ours) * 1000, 2),
        "flip_p99_ms": round(quantiles(ours, n=100)[98] * 1000, 2),
        "floor_median_ms": round(median(floor) * 1000, 2),
        "push_median_bytes": round(median(size for _, sizes in flips for size in sizes)),
        "push_largest_bytes": max(size for _, sizes in flips for size in sizes),
        "latency_ratio": round(median(ours) / median(floor), 2),
    }


@contextmanager
def echo_server():
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        listener.setblocking(False)
        daphne = [sys.executable, "-m", "daphne", "-v", "0", "--fd", str(listener.fileno())]
        process = subprocess.Popen([*daphne, "tests.bench.echo:application"], cwd=ROOT, pass_fds=[listener.fileno()])
        try:
            yield listener.getsockname()[1]
        finally:
            process.kill()
            process.wait()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one check a table, instead of four, and fewer battles")
    parser.add_argument("--tables", type=int, default=200)
    asked = parser.parse_args()
    allow_many_sockets()
    # Beside the project, since the system's temporary folder may be in memory, where a sync costs nothing.
    (ROOT / "test-results").mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir=ROOT / "test-results") as folder,
        Server(folder, CAMPAIGNS_PER_HOUR=asked.tables + 1, COMMAND_BURST=10_000) as server,
        echo_server() as echo_port,
    ):
        print(f"Setting {asked.tables} tables of {SOCKETS} sockets…", flush=True)
        figures = asyncio.run(measure(server, echo_port, asked.tables, 1 if asked.quick else PLAYERS))
        print(json.dumps(figures | measure_battles(server, 9 if asked.quick else 31)))


def allow_many_sockets():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))


if __name__ == "__main__":
    main()
