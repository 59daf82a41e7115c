"""Seeded changes to a file, as by hand."""

from copy import deepcopy
from random import Random

from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.access import trace
from campaigns.store import read
from tables.live import trial
from tests.campaigns.archives.files import LOG, MANIFEST, THINGS, sitters_at
from tests.registry.scenes import raw_rows
from tests.support.archives import (
    SMALL,
    packed,
    parts_of,
    post_import,
)

ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 7, 9999, 2**70, 0.5, float("nan"), "", "nobody", "\ud800", "<b>", [], [[]], [0], {}, {"a": 1}]
)


def mutate(parts, random, value):
    """Remove, repeat or replace one value, at any depth."""
    data = [thing["data"] for thing in parts[THINGS] if isinstance(thing, dict) and isinstance(thing.get("data"), dict)]
    holder = random.choice(data) if random.random() < 0.75 else parts[random.choice([MANIFEST, LOG, THINGS])]
    while True:
        at = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[at], dict | list) and holder[at]) or random.random() < 0.1:
            break
        holder = holder[at]
    how = random.random()
    if how < 0.25:
        del holder[at]
    elif how < 0.35 and isinstance(holder, list):
        holder.append(deepcopy(holder[at]))
    else:
        holder[at] = deepcopy(value)


def test_no_mutation_gives_a_500_or_leaves_rows_behind(everything, db, monkeypatch):
    monkeypatch.setattr(trial, "_DRAWERS_TRIED", 3)
    large, statuses, before = parts_of(everything.file), set(), raw_rows()
    large[LOG] = large[LOG][-60:]

    @settings(max_examples=120)
    @given(st.booleans(), st.integers(0, 2**32), st.lists(ODD_VALUES, min_size=1, max_size=3))
    def try_one(is_large, seed, values):
        parts, random = deepcopy(large) if is_large else parts_of(SMALL), Random(seed)
        for value in values:
            mutate(parts, random, value)
        parts[MANIFEST] |= {"things": len(parts[THINGS]), "log": len(parts[LOG])}
        with transaction.atomic():
            response = post_import(packed(parts))
            statuses.add(response.status_code)
            if response.status_code == 200:
                for sitter in sitters_at(read(trace(response.json()["token"]).campaign_id)):
                    assert sitter.view()
                    assert sitter.page()
            else:
                assert response.status_code in (400, 413), response.content
                assert raw_rows() == before
            transaction.set_rollback(True)

    try_one()
    assert {200, 400} <= statuses
