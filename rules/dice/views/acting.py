"""The drawer in which one character rolls, maneuvers, or is cared for."""

from rules.dice.encounters.encounter import acting, in_rounds, turn_of
from rules.dice.encounters.maneuvers import STIMS_A_DAY, WITH_AN_ITEM, WITH_SOMEONE, Maneuver, why_not
from rules.dice.encounters.ranges import COMBAT_PACE, GAITS, Band, band_name, measured
from rules.dice.harm.calendar import was_tried_this_week
from rules.dice.harm.effect import E
from rules.dice.harm.injury import ROWS, Hurt
from rules.dice.options import Options
from rules.dice.sheets.actor import Actor, allies_of, on_stage
from rules.dice.sheets.item import Wear
from rules.dice.views.characters import brief_view
from rules.dice.views.hand import actions_view
from rules.engine.game import Gaze
from rules.engine.seats import PLAYERS, Seat
from rules.engine.things import Json, State

PAGES = ("act", "moves", "care")


def acting_view(state: State, gaze: Gaze) -> Json | None:
    seat = gaze.seat
    page, key = next(((each, key) for each in PAGES if (key := gaze.has_opened(each))), ("", ""))
    actor = state.find(Actor, key)
    if not (actor and seat.role in PLAYERS and actor.answers_to(seat) and seat.hears(actor.audience)):
        return None
    view = {
        "page": page,
        "who": brief_view(state, actor, seat),
        "is_gm": seat.is_qm,
        "has_sheet": seat.hears(actor.who_sees_figures),
    }
    if page == "act":
        may_be_given_turn = seat.is_qm and in_rounds(state) and not acting(state) and actor in on_stage(state)
        return view | {"actions": actions_view(state, actor, seat), "may_be_given_turn": may_be_given_turn}
    return view | (_moves(state, actor, seat) if page == "moves" else _care(state, actor, seat))


def _side(state: State, actor: Actor) -> list[Actor]:
    return [actor, *(allies_of(state, actor) if actor.is_revealed else ())]


def _moves(state: State, actor: Actor, seat: Seat) -> Json:
    turn, side = turn_of(state, actor), _side(state, actor)
    is_slow = actor.amount(E.SLOWED) or actor.suffers(Hurt.LIMPING)
    is_free = turn.has_free_maneuver if turn else not (is_slow and in_rounds(state))
    others = [each for each in on_stage(state) if each.key != actor.key and actor.is_revealed]
    items = [each for each in actor.items if each.is_ready or seat.hears(actor.who_sees_figures)]
    pace = actor.mov * COMBAT_PACE if seat.hears(actor.who_sees_figures) else None
    return {
        "in_rounds": in_rounds(state),
        "is_free": is_free or bool(actor.amount(E.FREE_MANEUVER)),
        "made": turn.maneuvers if turn else 0,
        "may_pay_strain": actor.may_pay_strain,
        "plain": [
            each
            for each in Maneuver
            if each not in (*WITH_AN_ITEM, *WITH_SOMEONE) and not why_not(each, actor, None, actor)
        ],
        "with_items": {
            each.value: [(item.key, item.name) for item in items if not why_not(each, actor, item, actor)]
            for each in WITH_AN_ITEM
        },
        "assists": [(each.key, each.name) for each in side[1:]],
        "stims": [
            (each.key, f"{each.name}: heals {STIMS_A_DAY - each.stims_today}")
            for each in side
            if not why_not(Maneuver.STIM, actor, None, each)
        ],
        "others": [
            (each.key, f"{each.name}: {band_name(actor.band_to(each))}, {measured(state, actor.feet_to(each))}")
            for each in sorted(others, key=lambda each: (each.side is actor.side, actor.feet_to(each)))
        ],
        "gaits": [
            (gait, gait.title() + (f": {measured(state, pace * times)}" if pace else ""))
            for gait, times in GAITS.items()
        ],
        "bands": [(each, each.title()) for each in Band],
        "units": state.single(Options).units,
    }


def _care(state: State, actor: Actor, seat: Seat) -> Json:
    side = _side(state, actor)
    return {
        "patients": [(each.key, each.name) for each in side if each.wounds and not each.is_treated],
        "treated": [each.name for each in side if each.wounds and each.is_treated],
        "surgeries": [
            (each.key, each.name, injury.key, injury.hurt.label)
            for each in side
            for injury in each.injuries
            if not was_tried_this_week(state, injury)
        ],
        "repairs": [
            (each.key, each.name, item.key, item.name)
            for each in side
            for item in each.items
            if Wear.SOUND < item.wear < Wear.DESTROYED and (item.is_ready or seat.hears(each.who_sees_figures))
        ],
        "rows": [(hurt, f"{row.lowest}: {hurt.label}") for hurt, row in ROWS.items() if seat.is_qm],
    }
