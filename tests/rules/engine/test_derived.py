from dataclasses import dataclass

import pytest

from rules.engine.things import MOST_DERIVED, Change, State, Thing


@dataclass(kw_only=True)
class Furniture(Thing):
    colour: str = "oak"


@dataclass(kw_only=True)
class Chair(Furniture):
    KIND = "chair"


@dataclass(kw_only=True)
class Lamp(Furniture):
    KIND = "lamp"


def put(state, kind, key, colour="oak"):
    return state.after([Change(kind.KIND, key, kind(key=key, colour=colour))])


def chairs(state, *more):
    return [*(each.colour for each in state.all(Chair)), *more]


def lamps(state):
    return [each.colour for each in state.all(Lamp)]


def room(state):
    return [state.derived(chairs), state.derived(lamps)]


def test_a_result_outlives_changes_to_other_kinds_only():
    first = put(State(), Chair, "a")
    seen = first.derived(chairs)
    assert put(first, Lamp, "b").derived(chairs) is seen
    assert put(first, Chair, "a", "red").derived(chairs) == ["red"]
    assert first.derived(chairs) == ["oak"]


@pytest.mark.parametrize(
    "build",
    [
        lambda state: state.all(Lamp),
        lambda state: state.all(Furniture),
        lambda state: state.find(Lamp, "lamp"),
        lambda state: state.find(Furniture, "lamp"),
        lambda state: state.lookup("lamp", "lamp"),
        lambda state: state.single(Lamp),
        lambda state: state.everything(),
        lambda state: put(state, Chair, "a").all(Lamp),
    ],
)
def test_every_way_of_reading_counts_even_when_it_finds_nothing(build):
    empty = State()
    before, lit = empty.derived(build), put(empty, Lamp, "lamp", "red")
    assert lit.derived(build) == build(lit) != before


@pytest.mark.parametrize("is_built_already", [False, True])
def test_a_whole_depends_on_what_its_parts_read(is_built_already):
    first = put(State(), Chair, "a")
    if is_built_already:
        room(first)
    seen, _ = first.derived(room)
    later = put(first, Lamp, "b", "red").derived(room)
    assert later == [["oak"], ["red"]]
    assert later[0] is seen


def test_each_argument_has_its_own_result_and_what_is_given_replaces_one():
    state = State()
    one, other = state.derived(chairs, 1), state.derived(chairs, 2)
    assert (one, other) == ([1], [2])
    assert state.derived(chairs, 1) is one
    given = state.derived(chairs, given=({"a": 1},))
    assert state.derived(chairs, given=({"a": 1},)) is given
    assert state.derived(chairs, given=({"a": 2},)) == [{"a": 2}]


def test_only_so_many_results_are_kept():
    state = State()
    first = state.derived(chairs)
    for number in range(MOST_DERIVED):
        state.derived(chairs, number)
    assert state.derived(chairs) is not first


def test_a_state_loaded_afresh_keeps_what_an_earlier_one_derived_from_equal_kinds():
    earlier = put(put(State(), Chair, "a"), Lamp, "b")
    seen, _ = earlier.derived(room)
    loaded = put(put(State(), Chair, "a"), Lamp, "b", "red")
    followed = loaded.following(earlier)
    assert followed == loaded
    assert followed.derived(room) == [["oak"], ["red"]]
    assert followed.derived(chairs) is seen
