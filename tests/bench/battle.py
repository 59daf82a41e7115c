"""A self-played battle of twelve large factions, against an ordinary command at the same table, both by the API."""

import time
from statistics import median

FACTIONS = 12
LARGE = (3, 3, 2, 2, 2, 2, 1, 1, 1, 1)
SUPPORT = (1, 5)
MEANS = ("forceful", "financial", "cunning")
TEMPERAMENTS = ("aggressive", "measured", "patient")
COMMANDS = 10
"""Ordinary commands before each battle, so that a noisy moment falls on both."""


def measure_battles(server, count):
    qm = server.campaign()
    qm.do("switch_module", module="factions", on=True)
    bar = qm.do("create_bar", title="Relight the lamp", size=24)
    assets = [
        {"title": f"Asset {at}", "energy": energy, "means": MEANS[at % 3], "support": at in SUPPORT}
        for at, energy in enumerate(LARGE)
    ]
    for at in range(FACTIONS):
        qm.do("create_faction", name=f"Faction {at}", assets=assets, temperament=TEMPERAMENTS[at % 3])
    battles, commands = [], []
    for _ in range(count):
        commands += [_timed(qm, "mark_bar", bar=bar, by=(-1) ** at) for at in range(COMMANDS)]
        battles.append(_timed(qm, "run_faction_battle"))
        qm.do("take_back_battle")  # so that every battle starts with all twelve at full strength
    return {
        "battle_median_ms": round(median(battles) * 1000, 2),
        "command_median_ms": round(median(commands) * 1000, 2),
        "battle_in_commands": round(median(battles) / median(commands), 2),
    }


def _timed(seat, command, **args):
    start = time.perf_counter()
    seat.do(command, **args)
    return time.perf_counter() - start
