"""Long work in one thread, while commands go on in another."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL, _BRIEF = sys.getswitchinterval(), 0.0005

_working = 0
_lock = threading.Lock()


@contextmanager
def giving_way() -> Iterator[None]:
    """A command gives up the GIL at each statement, and beside a busy thread would wait 5 ms every time to get it back.

    The interval is short only meanwhile, since each switch takes time of its own.
    """
    _count(+1)
    try:
        yield
    finally:
        _count(-1)


def _count(more: int) -> None:
    global _working
    with _lock:
        _working += more
        sys.setswitchinterval(_BRIEF if _working else _USUAL)
