"""Characteristics, and the campaign's list of skills."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import KEEP, Name
from rules.engine.limits import LIMITS
from rules.engine.play import Play
from rules.engine.refusals import Missing, Refusal
from rules.engine.seats import QM
from rules.engine.things import State, Thing


class Characteristic(StrEnum):
    BRAWN = "brawn"
    AGILITY = "agility"
    INTELLECT = "intellect"
    CUNNING = "cunning"
    WILLPOWER = "willpower"
    PRESENCE = "presence"


@dataclass(frozen=True)
class Skill:
    key: str
    name: str
    characteristic: Characteristic
    is_hidden: bool = False
    """Left off sheets and menus. Its ranks are kept, and a rule that asks for it still uses it."""


_NAMES = {
    Characteristic.BRAWN: "Athletics, Resilience, Brawl, Melee, Melee (Light), Melee (Heavy)",
    Characteristic.AGILITY: (
        "Coordination, Driving, Piloting, Riding, Stealth, Ranged, Ranged (Light), Ranged (Heavy), Gunnery"
    ),
    Characteristic.INTELLECT: "Alchemy, Astrocartography, Computers, Mechanics, Medicine, Operating, Knowledge, Arcana",
    Characteristic.CUNNING: "Perception, Skulduggery, Streetwise, Survival, Deception, Primal",
    Characteristic.WILLPOWER: "Discipline, Vigilance, Coercion, Divine",
    Characteristic.PRESENCE: "Cool, Charm, Leadership, Negotiation",
}
STANDARD = {
    key: Skill(key, name, characteristic)
    for characteristic, names in _NAMES.items()
    for name in names.split(", ")
    if (key := "_".join(re.findall(r"\w+", name.lower())))
}
MELEE = ("brawl", "melee", "melee_light", "melee_heavy")
RANGED = ("ranged", "ranged_light", "ranged_heavy", "gunnery")
MAGIC = ("arcana", "divine", "primal")
SOCIAL = ("charm", "coercion", "deception", "leadership", "negotiation")


@dataclass(kw_only=True)
class SkillList(Thing):
    KIND = "skill_list"
    NOUN = "skill"

    changed: list[Skill] = field(default_factory=list)
    """Those that the campaign has added, hidden or relinked."""


def skills_of(state: State) -> dict[str, Skill]:
    return STANDARD | {skill.key: skill for skill in state.single(SkillList).changed}


def shown_skills(state: State) -> list[Skill]:
    return [each for each in skills_of(state).values() if not each.is_hidden]


def skill_named(state: State, key: str) -> Skill:
    if skill := skills_of(state).get(key):
        return skill
    raise Missing("skill")


@command(who=QM)
def add_skill(play: Play, *, name: Name, characteristic: Characteristic) -> str:
    """Add a skill to every sheet of the campaign."""
    skills = skills_of(play.state)
    if any(each.name.casefold() == name.casefold() for each in skills.values()):
        raise Refusal("There is already a skill of that name.")
    if len(skills) >= LIMITS.max_of_a_kind:
        raise Refusal(f"A table holds at most {LIMITS.max_of_a_kind} skills.")
    skill = Skill(play.new_key(), name, characteristic)
    play.edit_single(SkillList).changed.append(skill)
    play.tell("skill_added", f"A new skill: {name}, with {characteristic.title()}.", tone=Tone.ASIDE)
    return skill.key


@command(who=QM)
def edit_skill(play: Play, *, skill: str, characteristic: Characteristic = KEEP, shown: bool = KEEP) -> None:
    """Link a skill to another characteristic, hide it, or show it again."""
    new = old = skill_named(play.state, skill)
    if characteristic not in (KEEP, old.characteristic):
        new = replace(new, characteristic=characteristic)
        play.tell("skill_edited", f"{old.name} now goes with {characteristic.title()}.", tone=Tone.ASIDE)
    if shown == old.is_hidden:
        new = replace(new, is_hidden=not shown)
        play.tell("skill_edited", f"{old.name} is {'back in' if shown else 'out of'} use.", tone=Tone.ASIDE)
    if new != old:
        listed = play.edit_single(SkillList)
        listed.changed = list(({each.key: each for each in listed.changed} | {new.key: new}).values())
