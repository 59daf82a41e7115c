"""Reading a campaign, and changing it under its lock. The database is the only truth; the cache only saves time."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from typing import Any

from django.db import connection, transaction

from campaigns import rows
from campaigns.keys import new_key
from campaigns.models import Campaign
from campaigns.saving import save_play
from campaigns.table import NoSeat, Table, load_table, next_serial
from rules.engine.play import Play

CACHED_TABLES = 1000

_cache: OrderedDict[int, Table] = OrderedDict()
_cache_lock = threading.Lock()
# SQLite has one writer, and makes the others poll for their turn. Queueing here is fairer and quicker.
# PostgreSQL locks a campaign's row, and a thread that waited for it here would hold up every other table.
_writer: AbstractContextManager[Any] = threading.RLock() if connection.vendor == "sqlite" else nullcontext()


class Write:
    """A transaction on one campaign. `table` shows it as the transaction has left it so far."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.has_changed = False

    def save(self, play: Play, *, undoable: bool) -> None:
        if play.events or play.changes():
            self.table = save_play(self.table, play, undoable=undoable)
            self.has_changed = True

    def reload(self) -> None:
        """Call this after writing rows directly."""
        self.table = replace(load_table(self.table.id), last_sequence=self.table.last_sequence)
        self.has_changed = True


@contextmanager
def short_transaction() -> Iterator[None]:
    with _writer, transaction.atomic():
        yield


@contextmanager
def writing(campaign_id: int) -> Iterator[Write]:
    """Lock a campaign. Leaving the block commits; an exception changes nothing, in the database or the cache."""
    with _writer:
        with transaction.atomic():
            write = Write(_cached(campaign_id, lock=True) or load_table(campaign_id))
            yield write
            if write.has_changed:
                table = write.table = replace(write.table, stamp=new_key(), serial=next_serial())
                rows.update(Campaign, {"id": table.id}, stamp=table.stamp, last_sequence=table.last_sequence)
        _remember(write.table)


@contextmanager
def one_moment() -> Iterator[None]:
    """Every query in the block sees the same commit, and play goes on. `atomic` would take SQLite's write lock."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def read(campaign_id: int) -> Table:
    """The campaign as last committed, by any process."""
    if table := _cached(campaign_id, lock=False):
        return table
    with writing(campaign_id) as write:
        return write.table


def _remember(table: Table) -> None:
    """On PostgreSQL a later commit's thread may get here first. The stamp then differs, and the table loads again."""
    with _cache_lock:
        _cache[table.id] = table
        _cache.move_to_end(table.id)
        while len(_cache) > CACHED_TABLES:
            _cache.popitem(last=False)


def _cached(campaign_id: int, *, lock: bool) -> Table | None:
    stamp = rows.select_text(Campaign, "stamp", {"id": campaign_id, "deleted": False}, lock=lock)
    if stamp is None:
        raise NoSeat
    table = _cache.get(campaign_id)
    return table if table and table.stamp == stamp else None
