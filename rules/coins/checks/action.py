"""What a proposal, a draft and a check all know of an action."""

from dataclasses import dataclass, field

from rules.coins.checks.conditions import Condition
from rules.engine.things import Thing


@dataclass(kw_only=True)
class Action(Thing):
    """What the player says: who does what, and hopes for what."""

    character: str
    title: str = ""
    hope: str = ""


@dataclass(kw_only=True)
class RatedAction(Action):
    """With what the QM adds."""

    combat: bool = False
    bar: str | None = None
    revives: str | None = None
    conditions: list[Condition] = field(default_factory=list)
