"""The encounter in hand: its kind, its slots, and whose turn it is. The round's number is the shared `Round`."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.common.scene import Round
from rules.dice.harm.effect import CONDITIONS, E
from rules.dice.sheets.actor import Actor, Side, Small
from rules.dice.sheets.cast import in_sight, on_stage
from rules.engine.things import State, Thing


class Menu(StrEnum):
    """Which table a roll's symbols are spent from."""

    COMBAT = "combat"
    SOCIAL = "social"
    SPELL = "spell"


@dataclass
class Slot:
    side: Side
    successes: int
    boons: int
    rolled_by: str
    taken_by: str | None = None


@dataclass
class Turn:
    character: str
    has_action: bool = True
    has_free_maneuver: bool = True
    maneuvers: int = 0
    feet: float = 0


class Owed(StrEnum):
    GUIDED = "guided"
    RETURNING = "returning"
    SPELL = "spell"


@dataclass
class Due:
    """What happens as the round ends."""

    what: Owed
    character: str
    item: str | None = None
    target: str | None = None


@dataclass(kw_only=True)
class Encounter(Thing):
    KIND = "encounter"
    NOUN = "encounter"

    kind: Menu | None = None
    slots: list[Slot] = field(default_factory=list)
    turn: Turn | None = None
    due: list[Due] = field(default_factory=list)
    surroundings: Small = 0
    """Setback dice on every check in this scene."""


def in_rounds(state: State) -> bool:
    return bool(state.single(Round).number)


def acting(state: State) -> Actor | None:
    turn = state.single(Encounter).turn
    return in_sight(state, turn.character) if turn else None


def turn_of(state: State, actor: Actor) -> Turn | None:
    turn = state.single(Encounter).turn
    return turn if turn and turn.character == actor.key else None


def gain_for(state: State, actor: Actor, kind: E, rounds: int = 1) -> None:
    """For this many more of their turns, besides the present one, which a condition that they have counts already."""
    is_repeat = kind in CONDITIONS and actor.amount(kind)
    actor.gain(kind, turns=rounds + (turn_of(state, actor) is not None and not is_repeat))


def without_slot(state: State) -> list[Actor]:
    """Those in a fight who have yet to roll initiative."""
    encounter = state.single(Encounter)
    rolled = {slot.rolled_by for slot in encounter.slots}
    fighting = on_stage(state) if encounter.kind is Menu.COMBAT else []
    return [each for each in fighting if each.key not in rolled and not each.is_down]


def yet_to_act(state: State, side: Side) -> list[Actor]:
    acted = state.single(Round).acted
    rolled = {slot.rolled_by for slot in state.single(Encounter).slots}
    able = [each for each in on_stage(state) if each.side is side and not each.is_down]
    return [each for each in able if each.key in rolled and each.key not in acted]


def next_slot(state: State) -> Slot | None:
    """A slot is passed over when its side has nobody left to take it."""
    slots = state.single(Encounter).slots if in_rounds(state) else []
    return next((slot for slot in slots if not slot.taken_by and yet_to_act(state, slot.side)), None)


def may_take_slot(state: State) -> list[Actor]:
    slot = None if acting(state) else next_slot(state)
    waiting = yet_to_act(state, slot.side) if slot else []
    return [each for each in waiting if not each.amount(E.LAST_SLOT)] or waiting
