"""Loading a thing from what was stored of it."""

from dataclasses import dataclass, field

import pytest
from pydantic import ValidationError

from rules.engine.things import Thing


@dataclass
class Rung:
    heights: tuple[int, ...] = ()


@dataclass(kw_only=True)
class Ladder(Thing):
    rungs: list[Rung] = field(default_factory=list)
    marks: dict[str, int] = field(default_factory=dict)


@pytest.mark.parametrize(
    "data", [{"rungs": [7] * 50}, {"rungs": [{"heights": ["x"] * 50}] * 50}, {"marks": dict.fromkeys("abc", "x")}]
)
def test_only_the_first_bad_item_of_a_collection_is_reported(data):
    with pytest.raises(ValidationError) as caught:
        Ladder.load("one", data)
    assert caught.value.error_count() == 1
