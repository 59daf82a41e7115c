"""Characters as the whole table sees them. An NPC's figures are the GM's alone."""

from rules.dice.encounters.encounter import turn_of
from rules.dice.sheets.actor import MOTIVATIONS, Actor, Tier, engaged_with
from rules.engine.game import Gaze
from rules.engine.seats import Seat
from rules.engine.things import Json, State

TIERS = {Tier.PC: "Player character", Tier.NEMESIS: "Nemesis", Tier.RIVAL: "Rival", Tier.MINIONS: "Minions"}


def briefs_view(state: State, seat: Seat) -> list[Json]:
    return [brief_view(state, each, seat) for each in state.all(Actor) if seat.hears(each.audience)]


def brief_view(state: State, actor: Actor, seat: Seat) -> Json:
    sees_figures = seat.hears(actor.who_sees_figures)
    is_group = actor.tier is Tier.MINIONS
    return {
        "id": actor.key,
        "name": actor.name,
        "tier": actor.tier,
        "side": actor.side,
        "concept": actor.concept,
        "is_revealed": actor.is_revealed,
        "state": "lost" if actor.is_dead else "defeated" if actor.is_down else "standing",
        "has_turn": turn_of(state, actor) is not None,
        "wounds": actor.wounds,
        "strain": actor.strain if actor.has_strain else None,
        "wound_threshold": actor.most_wounds if sees_figures else None,
        "strain_threshold": actor.most_strain if sees_figures and actor.has_strain else None,
        "soak": actor.soak() if sees_figures else None,
        "members": actor.members if is_group else None,
        "standing": actor.standing if is_group else None,
        "effects": [{"id": each.kind, "label": each.label, "is_good": each.nature.is_good} for each in actor.effects],
        "injuries": [
            {"id": each.key, "name": each.hurt.label, "severity": each.severity, "effect": each.effect}
            for each in actor.injuries
        ],
        "engaged_with": [each.name for each in engaged_with(state, actor) if each.side is not actor.side]
        if actor.is_revealed and not actor.is_dead
        else [],
        "known": {name: getattr(actor, name) for name in (*MOTIVATIONS, "goal") if name in actor.known},
    }


def with_player(brief: Json, actor: Actor, gaze: Gaze) -> Json:
    """Scripts that read a coin game's characters find the same keys here."""
    player = gaze.seats.get(actor.owner or "")
    view: Json = brief | {
        "player": player and {"id": player.key, "name": player.name, "here": player.key in gaze.here},
        "level": None,
        "facets": [],
    }
    return view | {"share_url": gaze.share_urls.get(actor.key)} if actor.answers_to(gaze.seat) else view
