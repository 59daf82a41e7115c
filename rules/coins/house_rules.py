"""The options that a campaign sets."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import KEEP, WHOLE, given
from rules.engine.play import Play
from rules.engine.seats import QM, Seat
from rules.engine.things import State, Thing

FACET_CAP = 6


class Burning(StrEnum):
    ANY = "any"
    ARCHETYPE = "archetype"
    NONE = "none"


@dataclass(kw_only=True)
class HouseRules(Thing):
    KIND = "house_rules"
    NOUN = "house rule"

    starting_level: int = 1
    facet_cap: bool = False
    late_facets: bool = True
    burning: Burning = Burning.ANY
    harder_revival: bool = True
    show_odds: bool = True
    real_challenge: bool = False
    players_enter_faces: bool = False


_ANNOUNCEMENTS: dict[str, dict[object, str]] = {
    "facet_cap": {True: f"A Facet holds at most {FACET_CAP} Energy.", False: "Facets have no cap."},
    "late_facets": {True: "A Facet may join in mid-check.", False: "Facets are fixed before the first flip."},
    "burning": {
        Burning.ANY: "Any Facet may burn.",
        Burning.ARCHETYPE: "Facets burn by archetype.",
        Burning.NONE: "There is no burning.",
    },
    "harder_revival": {True: "Each further revival is a coin harder.", False: "Further revivals are no harder."},
    "show_odds": {True: "Odds are shown.", False: "Odds are hidden."},
    "real_challenge": {True: "The Challenge uses real coins.", False: "The Challenge uses virtual coins."},
    "players_enter_faces": {True: "Players may enter real coins.", False: "Only the QM enters real coins."},
}


@command(who=QM)
def set_house_rules(
    play: Play,
    *,
    starting_level: Annotated[int, Field(ge=1, le=30), WHOLE] = KEEP,
    facet_cap: bool = KEEP,
    late_facets: bool = KEEP,
    burning: Burning = KEEP,
    harder_revival: bool = KEEP,
    show_odds: bool = KEEP,
    real_challenge: bool = KEEP,
    players_enter_faces: bool = KEEP,
) -> None:
    """Change some of the campaign's options."""
    chosen = given(
        starting_level=starting_level,
        facet_cap=facet_cap,
        late_facets=late_facets,
        burning=burning,
        harder_revival=harder_revival,
        show_odds=show_odds,
        real_challenge=real_challenge,
        players_enter_faces=players_enter_faces,
    )
    for name, value in chosen.items():
        rules = play.state.single(HouseRules)
        if getattr(rules, name) != value:
            setattr(play.edit(rules), name, value)
            text = f"Characters start at level {value}." if name == "starting_level" else _ANNOUNCEMENTS[name][value]
            play.tell("house_rule_set", text, lead="House rule:", tone=Tone.ASIDE)


def may_enter_faces(state: State, seat: Seat) -> bool:
    return seat.is_qm or state.single(HouseRules).players_enter_faces
