"""Ending an encounter, a scene or a session, and all that lasted only that long."""

from typing import Annotated

from pydantic import Field

from rules.common.scene import Round, close_scene, open_scene
from rules.common.session import ENDED, close_session, open_session
from rules.dice.checks.check import Check
from rules.dice.checks.closing import close_all
from rules.dice.checks.draft import Draft
from rules.dice.encounters.dues import pay_due
from rules.dice.encounters.encounter import Encounter, Owed
from rules.dice.encounters.ranges import Band
from rules.dice.harm.effect import Lasts
from rules.dice.sheets.actor import Actor, Npc, Side
from rules.dice.sheets.item import Ammo
from rules.dice.sheets.staging import line_up
from rules.engine.commands import command
from rules.engine.fields import WHOLE, Line
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import QM
from rules.engine.words import count

RETOLD = (
    *("scene_ended", "dice_rolled", "bar_marked", "character_created", "npc_revealed", "fight_began", "talks_began"),
    *("dropped", "injured", "mended", "died", "spared", "rested", "motivation_learned"),
)
"""The events that a recap retells, unless their facts say that one is not `notable`."""


@command(who=QM)
def end_encounter(play: Play) -> None:
    """End the encounter. Everyone may catch their breath, and have their wounds treated afresh."""
    play.tell("encounter_ended", "Catch your breath.", lead="The encounter is over.")
    finish_encounter(play)


def finish_encounter(play: Play) -> None:
    if any(check.awaits_injury for check in play.state.all(Check)):
        raise Refusal("An injury has been bought and not rolled, so roll it first.")
    encounter = play.edit_single(Encounter)
    for due in encounter.due:
        if due.what is not Owed.GUIDED:
            pay_due(play, due)
    encounter.kind, encounter.slots, encounter.turn, encounter.due = None, [], None, []
    if rounds := play.state.find(Round, Round.KIND):
        play.remove(rounds)
    for draft in play.state.all(Draft):
        play.remove(draft)
    close_all(play)
    for actor in map(play.edit, play.state.all(Actor)):
        # A condition that was given with no end is the GM's to lift.
        kept = [each for each in actor.effects if each.nature.lasts in (Lasts.USE, Lasts.SCENE)]
        actor.effects = kept + [each for each in actor.effects if each.nature.lasts is Lasts.TURNS and not each.turns]
        actor.is_treated, actor.may_recover = False, bool(actor.strain)
        for item in actor.items:
            item.cooling = 0


@command(who=QM)
def end_scene(play: Play, *, title: Line = "", scene: Annotated[int, Field(ge=1), WHOLE] | None = None) -> None:
    """End the current scene with its encounter, and begin one with this `title`. Its foes go back out of sight.

    `scene` is the number that the sender saw, so that two screens ending it end one.
    """
    close_scene(play, scene)
    finish_encounter(play)
    play.edit_single(Encounter).surroundings = 0
    for check in play.state.all(Check):
        play.remove(check)
    for actor in map(play.edit, play.state.all(Actor)):
        actor.effects, actor.last_target = [], None
        actor.is_revealed = actor.is_revealed and not (isinstance(actor, Npc) and actor.side is Side.GM)
        for item in actor.items:
            item.ammo, item.shots = Ammo.LOADED, 0
    line_up(play, Band.SHORT)
    open_scene(play, title)


@command(who=QM)
def begin_session(play: Play) -> None:
    """Begin a game session."""
    open_session(play, [])


@command(who=QM)
def end_session(play: Play) -> str:
    """End the game session. Answers the id of its recap."""
    story = [line for line in play.story_since(ENDED, RETOLD) if line.facts.get("notable", True)]
    passed = [bool(line.facts.get("passed")) for line in story if line.name == "dice_rolled"]
    summary = f"{count(len(passed), 'check')}, of which {sum(passed)} passed." if passed else "No checks were made."
    return close_session(play, story, summary)
