"""Soft consequences change only the story. They are offered first, since they matter most."""

from typing import Annotated, NamedTuple

from pydantic import Field

from rules.coins.cards.foe import FoeId
from rules.coins.characters.character import CharacterId
from rules.coins.checks.check import Result
from rules.coins.modules import Module
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import WHOLE, Name
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import QM
from rules.engine.words import sentence


class Soft(NamedTuple):
    button: str
    text: str


_FAILING = (Soft("A bad spot", "It fails, and leaves them in a bad spot"),)
_SUCCEEDING = (
    Soft("A cost", "It works, at a cost"),
    Soft("A bad spot", "It works, but leaves them in a bad spot"),
)
_FIGHTING = (
    Soft("Reinforcements", "Reinforcements arrive"),
    Soft("Something dropped", "Something is dropped"),
    Soft("Foes gain ground", "The foes gain on their objective"),
    Soft("Foes get away", "The foes get away"),
)
_ANYWHERE = (
    Soft("A hard choice", "There is a hard choice to make"),
    Soft("A new threat", "A new threat appears"),
    Soft("Supplies run low", "Resources dwindle"),
    Soft("A warning", "There is a sign of danger to come"),
    Soft("Worse standing", "Someone thinks the worse of them"),
)


def soft_consequences(result: Result | None, *, combat: bool) -> tuple[Soft, ...]:
    """Those that fit a result, or no check at all; the aptest first."""
    fitting = {Result.MISS: _FAILING, Result.WEAK: _SUCCEEDING}.get(result, ()) if result else ()
    return *fitting, *(_FIGHTING if combat else ()), *_ANYWHERE


@command(who=QM)
def tell_consequence(play: Play, *, text: Name, character: CharacterId | None = None) -> None:
    """Tell the table what follows in the story: a soft consequence, or a foe's trick."""
    _tell(play, text, character)


@command(who=QM, needs=Module.FOES)
def tell_trick(
    play: Play, *, foe: FoeId, number: Annotated[int, Field(ge=1, le=2), WHOLE], character: CharacterId | None = None
) -> None:
    """Tell the table a foe's first or second trick, from a screen that must not hold its words."""
    target = play.get(foe)
    if not (trick := (target.trick, target.second_trick)[number - 1]):
        raise Refusal(f"That foe has no trick {number}.")
    _tell(play, trick, character)


def _tell(play: Play, text: str, character: CharacterId | None) -> None:
    lead = f"For {play.get(character).name}:" if character else "And so:"
    play.tell("consequence_told", sentence(text), lead=lead, tone=Tone.MIXED)
