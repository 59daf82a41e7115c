"""Finding characters at the table: whose they are, who is in sight, and who stands with or against whom."""

from typing import Any

from rules.dice.encounters.ranges import Band
from rules.dice.sheets.actor import Actor, ActorId
from rules.engine.play import Play
from rules.engine.refusals import Forbidden, Refusal
from rules.engine.things import State


def own(play: Play, character: ActorId) -> Actor:
    """To change. Refuses whoever does not play them."""
    actor = play.edit(character)
    if not actor.answers_to(play.seat):
        raise Forbidden(f"{actor.name} is not yours to play.")
    return actor


def on_stage(state: State) -> list[Actor]:
    return [each for each in state.all(Actor) if each.is_revealed and not each.is_dead]


def in_sight(state: State, key: str | None) -> Actor | None:
    actor = state.find(Actor, key)
    return actor if actor and actor.is_revealed else None


def must_see_each_other(actor: Actor, other: Actor) -> None:
    if other.key != actor.key and not (actor.is_revealed and other.is_revealed):
        raise Refusal("One of those two is hidden, so reveal them first.")


def allies_of(state: State, actor: Actor) -> list[Actor]:
    return [each for each in on_stage(state) if each.side is actor.side and each.key != actor.key]


def opponents_of(state: State, actor: Actor) -> list[Actor]:
    """Those still standing, nearest first."""
    return sorted((each for each in on_stage(state) if each.side != actor.side and not each.is_down), key=actor.feet_to)


def engaged_with(state: State, actor: Actor) -> list[Actor]:
    near = [each for each in on_stage(state) if each.key != actor.key and actor.band_to(each) is Band.ENGAGED]
    return sorted(near, key=actor.feet_to)


def tell_of(play: Play, actor: Actor, name: str, text: str, **more: Any) -> None:
    """A line about one character, for those who know of them."""
    play.tell(name, text, to=actor.audience, **more)
