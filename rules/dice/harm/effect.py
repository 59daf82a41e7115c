"""What stands on a character for a while: conditions, the benefit of maneuvers, and dice that wait for a check."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Annotated, NamedTuple

from pydantic import Field

from rules.engine.words import count

MOST = 1000


class Lasts(Enum):
    """Nothing outlasts the scene, and only what lasts for it outlasts an encounter."""

    USE = auto()
    TURNS = auto()
    ROUND = auto()
    ENCOUNTER = auto()
    SCENE = auto()


class E(StrEnum):
    STAGGERED = "staggered"
    IMMOBILISED = "immobilised"
    DISORIENTED = "disoriented"
    ENSNARED = "ensnared"
    BURNING = "burning"
    PRONE = "prone"
    MOUNTED = "mounted"
    TRACTORED = "tractored"
    AIMING = "aiming"
    CALLED_SHOT = "called_shot"
    GUARDING = "guarding"
    OPENING = "opening"
    BONUS = "bonus"
    SETBACK = "setback"
    ACTION_SETBACK = "action_setback"
    SKILL_DIE = "skill_die"
    CHALLENGE_DIE = "challenge_die"
    HARDER = "harder"
    INSPIRING = "inspiring"
    DEFENDED = "defended"
    EXPOSED = "exposed"
    SURE_FOOTED = "sure_footed"
    FREE_MANEUVER = "free_maneuver"
    FREE_ACTION = "free_action"
    SLOWED = "slowed"
    LAST_SLOT = "last_slot"
    ADVANTAGE = "advantage"
    GOAL_HIDDEN = "goal_hidden"
    SPELL_SETBACK = "spell_setback"
    SPELL_TARGET = "spell_target"
    NO_SPELLS = "no_spells"


class Nature(NamedTuple):
    label: str
    lasts: Lasts
    is_good: bool = False
    stacks: bool = False


NATURES = {
    E.STAGGERED: Nature("Staggered", Lasts.TURNS),
    E.IMMOBILISED: Nature("Immobilised", Lasts.TURNS),
    E.DISORIENTED: Nature("Disoriented", Lasts.TURNS),
    E.ENSNARED: Nature("Ensnared", Lasts.TURNS),
    E.BURNING: Nature("Burning", Lasts.ENCOUNTER),
    E.PRONE: Nature("Prone", Lasts.ENCOUNTER),
    E.MOUNTED: Nature("Mounted", Lasts.SCENE, is_good=True),
    E.TRACTORED: Nature("Held by a tractor", Lasts.SCENE),
    E.AIMING: Nature("Aiming", Lasts.ENCOUNTER, is_good=True, stacks=True),
    E.CALLED_SHOT: Nature("Called shot", Lasts.ENCOUNTER, is_good=True, stacks=True),
    E.GUARDING: Nature("Guarding", Lasts.TURNS, is_good=True),
    E.OPENING: Nature("An opening", Lasts.ENCOUNTER, is_good=True),
    E.BONUS: Nature("Bonus die next check", Lasts.USE, is_good=True, stacks=True),
    E.SETBACK: Nature("Setback next check", Lasts.USE, stacks=True),
    E.ACTION_SETBACK: Nature("Setback next action", Lasts.USE, stacks=True),
    E.SKILL_DIE: Nature("Skill die next check", Lasts.USE, is_good=True, stacks=True),
    E.CHALLENGE_DIE: Nature("Challenge die next check", Lasts.USE, stacks=True),
    E.HARDER: Nature("Next check harder", Lasts.USE, stacks=True),
    E.INSPIRING: Nature("Bonus die for the next ally", Lasts.USE, is_good=True, stacks=True),
    E.DEFENDED: Nature("Defence +1", Lasts.TURNS, is_good=True, stacks=True),
    E.EXPOSED: Nature("No defence this round", Lasts.ROUND),
    E.SURE_FOOTED: Nature("Ignores the surroundings", Lasts.TURNS, is_good=True),
    E.FREE_MANEUVER: Nature("A free maneuver", Lasts.TURNS, is_good=True, stacks=True),
    E.FREE_ACTION: Nature("A free action", Lasts.TURNS, is_good=True, stacks=True),
    E.SLOWED: Nature("No free maneuver", Lasts.TURNS),
    E.LAST_SLOT: Nature("Goes in the last slot", Lasts.TURNS),
    E.ADVANTAGE: Nature("A large advantage", Lasts.SCENE, is_good=True),
    E.GOAL_HIDDEN: Nature("Goal hidden", Lasts.SCENE, is_good=True),
    E.SPELL_SETBACK: Nature("Troubles allies’ spells", Lasts.TURNS, stacks=True),
    E.SPELL_TARGET: Nature("Open to spells", Lasts.SCENE, stacks=True),
    E.NO_SPELLS: Nature("No more spells", Lasts.SCENE),
}
CONDITIONS = (E.STAGGERED, E.IMMOBILISED, E.DISORIENTED, E.ENSNARED, E.BURNING)
"""A repeat of one of these lengthens it."""
FROM_MANEUVERS = (E.AIMING, E.CALLED_SHOT, E.GUARDING)


@dataclass
class Effect:
    """`turns` counts its bearer's own; with none it does not run down. A fire's `amount` is its damage."""

    kind: E
    amount: Annotated[int, Field(ge=0, le=MOST)] = 1
    turns: int = 0
    against: str | None = None

    @property
    def nature(self) -> Nature:
        return NATURES[self.kind]

    @property
    def label(self) -> str:
        times = f" ×{self.amount}" if self.nature.stacks and self.amount > 1 else ""
        left = f", {count(self.turns, 'turn')}" if self.turns and self.kind in CONDITIONS else ""
        return self.nature.label + times + left

    def repeat(self, amount: int, turns: int) -> None:
        self.amount = min(MOST, self.amount + amount) if self.nature.stacks else max(self.amount, amount)
        if self.kind not in CONDITIONS:
            self.turns = max(self.turns, turns)
        else:
            self.turns = min(MOST, self.turns + turns) if self.turns and turns else 0
