"""The campaign's clock: a night, and a week. The limits on healing follow it."""

from rules.dice.encounters.ending import finish_encounter
from rules.dice.harm.calendar import WEEK, Calendar
from rules.dice.harm.hurting import heal
from rules.dice.sheets.actor import Actor
from rules.engine.commands import command
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import QM


@command(who=QM)
def pass_night(play: Play) -> None:
    """Everyone rests for a night, and heals 1 wound and all strain."""
    _rest(play, 1, "A night passes.")


@command(who=QM)
def pass_week(play: Play) -> None:
    """Everyone rests for seven nights, and may then try a Resilience check against one injury."""
    for actor in _rest(play, WEEK, "A week passes."):
        actor.may_mend = bool(actor.injuries)


def _rest(play: Play, nights: int, lead: str) -> list[Actor]:
    living = [each for each in play.state.all(Actor) if not each.is_dead]
    for actor in living:
        if actor.is_revealed and any(each.rounds_left for each in actor.injuries):
            raise Refusal(f"{actor.name} has only moments left, so heal that injury or let the rounds pass first.")
    calendar = play.edit_single(Calendar)
    calendar.day += nights
    play.tell("rested", f"It is day {calendar.day}.", lead=lead)
    finish_encounter(play)
    living = [play.edit(each) for each in living]
    for actor in living:
        heal(play, actor, nights, actor.strain)
        actor.stims_today, actor.may_recover = 0, False
    return living
