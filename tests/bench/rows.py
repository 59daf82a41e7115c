"""Each row of figures by name, in the order of a full run. Set Django up first."""

import json
import time

from tests.bench import battle, latency, memory, neighbours, odds, rate, sheets
from tests.bench.hall import SOCKETS, Hall
from tests.bench.laying import lay_table

ROWS = {
    # First, while the server has freed no memory that new sockets could use unnoticed.
    "memory": memory.memory,
    "flip": latency.flip,
    "rate": rate.rate,
    "crowd": latency.crowd,
    "log": latency.log,
    "battle": battle.battle,
    "odds": odds.odds,
    "sheets": sheets.sheets,
    "war": neighbours.warring,
    "import": neighbours.importing,
    "soak": memory.soak,
}


async def measure(names, product, floor, tables, *, is_quick):
    hall, start = Hall(product, floor, is_quick=is_quick), time.monotonic()
    figures = {"tables": tables, "sockets": tables * SOCKETS, "processes": len(product.ports)}
    try:
        await hall.open(tables, lay_table)
        print(f"{tables} tables of {SOCKETS} sockets are open ({time.monotonic() - start:.0f} s)", flush=True)
        for name in (name for name in ROWS if name in names):
            start = time.monotonic()
            figures |= (row := await ROWS[name](hall))
            print(f"{name} ({time.monotonic() - start:.0f} s): {json.dumps(row)}", flush=True)
    finally:
        hall.close()
    return figures
