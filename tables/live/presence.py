"""Who has the table open, in this process."""

import threading
import time
from collections import Counter, defaultdict

POLL_LIFE = 8.0

_sockets: defaultdict[int, Counter[str]] = defaultdict(Counter)
_polls: dict[tuple[int, str], float] = {}
_lock = threading.Lock()


def arrive(campaign_id: int, seat: str) -> None:
    with _lock:
        _sockets[campaign_id][seat] += 1


def depart(campaign_id: int, seat: str) -> None:
    with _lock:
        _sockets[campaign_id] -= Counter([seat])
        if not _sockets[campaign_id]:
            del _sockets[campaign_id]


def polled(campaign_id: int, seat: str) -> None:
    with _lock:
        _polls.pop((campaign_id, seat), None)
        _polls[campaign_id, seat] = time.monotonic()


def here(campaign_id: int) -> frozenset[str]:
    with _lock:
        while _polls and _polls[oldest := next(iter(_polls))] < time.monotonic() - POLL_LIFE:
            del _polls[oldest]
        polling = (seat for campaign, seat in _polls if campaign == campaign_id)
        return frozenset([*_sockets.get(campaign_id, ()), *polling])
