"""A self-played battle of twelve large factions, against an ordinary command at the same table, both by the API."""

import asyncio
import time

from tests.bench.figures import median_ms, ratio
from tests.support.seats import Seat, over_http

FACTIONS = 12
LARGE = (3, 3, 2, 2, 2, 2, 1, 1, 1, 1)
SUPPORT = (1, 5)
MEANS = ("forceful", "financial", "cunning")
TEMPERAMENTS = ("aggressive", "measured", "patient")
COMMANDS = 10
"""Ordinary commands before each battle, so that a noisy moment falls on both."""


async def battle(hall):
    """A self-played Faction Battle, in ordinary commands."""
    return await asyncio.to_thread(_measure_battles, hall, 9 if hall.is_quick else 31)


def war_table(hall):
    """Its QM."""
    qm = Seat.start(over_http(hall.tables[0].origins[0]))
    qm.do("switch_module", module="factions", on=True)
    assets = [
        {"title": f"Asset {at}", "energy": energy, "means": MEANS[at % 3], "support": at in SUPPORT}
        for at, energy in enumerate(LARGE)
    ]
    for at in range(FACTIONS):
        qm.do("create_faction", name=f"Faction {at}", assets=assets, temperament=TEMPERAMENTS[at % 3])
    return qm


def _measure_battles(hall, count):
    qm = war_table(hall)
    bar = qm.do("create_bar", title="Relight the lamp", size=24)
    battles, commands = [], []
    for _ in range(count):
        commands += [_timed(qm, "mark_bar", bar=bar, by=(-1) ** at) for at in range(COMMANDS)]
        battles.append(_timed(qm, "run_faction_battle"))
        qm.do("take_back_battle")  # so that every battle starts with all twelve at full strength
    return {
        "battle_median_ms": median_ms(battles),
        "command_median_ms": median_ms(commands),
        "battle_in_commands": ratio(battles, commands),
    }


def _timed(seat, command, **args):
    start = time.perf_counter()
    seat.do(command, **args)
    return time.perf_counter() - start
