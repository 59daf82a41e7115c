"""Story points pass back and forth between the players and the GM."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rules.dice.options import Options
from rules.dice.sheets.actor import Hero, Side
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import WHOLE, Name
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS, QM, Seat
from rules.engine.things import State, Thing
from rules.engine.words import sentence

POOLS = {Side.PLAYERS: "the players", Side.GM: "the GM"}


@dataclass(kw_only=True)
class StoryPoints(Thing):
    """Kept as a difference from the start, so that a new player brings their point with them."""

    KIND = "story_points"
    NOUN = "story point"

    gm: int = 1
    extra: int = 0


class _InUse:
    def __str__(self) -> str:
        return "story_points"

    def is_on(self, state: State) -> bool:
        return state.single(Options).story_points

    def require(self, state: State) -> None:
        if not self.is_on(state):
            raise Refusal("Story points are switched off in this campaign.")


STORY_POINTS = _InUse()


def points(state: State, side: Side) -> int:
    if not STORY_POINTS.is_on(state):
        return 0
    kept = state.single(StoryPoints)
    players = {each.owner or each.key for each in state.all(Hero) if each.owner or not each.is_dead}
    total = max(0, len(players) + 1 + kept.extra)
    gm = min(kept.gm, total)
    return gm if side is Side.GM else total - gm


def side_of(seat: Seat) -> Side:
    return Side.GM if seat.is_qm else Side.PLAYERS


def must_have_point(state: State, side: Side) -> None:
    if not points(state, side):
        raise Refusal("The GM has no story point left." if side is Side.GM else "The players have no story point left.")


def pass_point(play: Play, side: Side, why: str) -> None:
    must_have_point(play.state, side)
    gm = points(play.state, Side.GM)
    play.edit_single(StoryPoints).gm = gm - 1 if side is Side.GM else gm + 1
    play.tell("story_point_passed", why, lead=f"A story point passes to {POOLS[side.other]}.")


@command(who=PLAYERS, needs=STORY_POINTS)
def add_fact(play: Play, *, fact: Name, for_players: bool = False) -> None:
    """Spend a story point to make something true. The GM may spend the players' for them."""
    pass_point(play, Side.PLAYERS if for_players else side_of(play.seat), sentence(fact))


Points = Annotated[int, Field(ge=0, le=100), WHOLE]


@command(who=QM, needs=STORY_POINTS)
def set_story_points(play: Play, *, players: Points, gm: Points) -> None:
    """Say how many story points each pool holds."""
    kept = play.edit_single(StoryPoints)
    kept.extra = 0
    kept.extra, kept.gm = players + gm - sum(points(play.state, side) for side in Side), gm
    play.tell("story_points_set", f"Story points: {players} for the players, {gm} for the GM.", tone=Tone.ASIDE)
