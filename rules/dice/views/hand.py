"""What a seat can do next: the pools that it may roll, the symbols that it may spend, and its characters' moves."""

from operator import itemgetter

from rules.dice.checks.attempt import Attempt
from rules.dice.checks.calling import is_action_optional, likely_target, may_choose_difficulty
from rules.dice.checks.caring import ESCAPES
from rules.dice.checks.check import BAD, GOOD
from rules.dice.checks.draft import Draft, Part, Purpose, drafts_for, is_theirs
from rules.dice.checks.obstacles import unfit
from rules.dice.checks.rolling import SPELL_STRAIN
from rules.dice.checks.striking import damage_of
from rules.dice.encounters.encounter import Encounter, Menu, in_rounds, may_take_slot, turn_of, without_slot
from rules.dice.encounters.ranges import Band, band_name, is_within
from rules.dice.encounters.story_points import points, side_of
from rules.dice.harm.effect import E
from rules.dice.harm.injury import Hurt
from rules.dice.options import Options, may_enter_faces
from rules.dice.sheets.actor import Actor, Side, Tier, on_stage, opponents_of
from rules.dice.sheets.item import Item
from rules.dice.sheets.qualities import Q
from rules.dice.sheets.skills import SOCIAL, Characteristic, skills_of
from rules.dice.views.characters import marks_view
from rules.dice.views.felt import Lately
from rules.dice.views.prices import next_maneuver, strain_price
from rules.dice.views.sheets import skills_view
from rules.engine.game import Gaze
from rules.engine.seats import PLAYERS, Seat
from rules.engine.things import Json, State

_USUAL_RATING = 2


def pool_controls(state: State, draft: Draft, seen: Json, seat: Seat) -> Json:
    attempt = Attempt(state, draft)
    actor, item = attempt.actor, attempt.item
    is_attack = draft.purpose is Purpose.ATTACK
    is_skill = draft.purpose is Purpose.PLAIN and draft.pool is None
    is_aimed = is_skill and (attempt.is_spell or draft.skill in SOCIAL) and (seat.is_qm or not draft.opposed_skill)
    targets = opponents_of(state, actor) if actor and (is_attack or is_aimed) else []
    is_far = is_attack and item and attempt.target and not is_within(attempt.band, item.range)
    may_be_opposed = seat.is_qm and is_skill and attempt.target is not None
    return {name: seen[name] for name in ("id", "name", "title", "difficulty", "fault", "obstacle", "is_secret")} | {
        "character": draft.character,
        "is_attack": is_attack,
        "sets_difficulty": draft.pool is None and not is_attack and (seat.is_qm or may_choose_difficulty(draft)),
        "target": attempt.target and attempt.target.key,
        "targets": [(each.key, each.name, band_name(actor.band_to(each))) for each in targets if actor],
        "opposing_skills": _skill_names(state) if may_be_opposed else [],
        "opposed_skill": draft.opposed_skill,
        "close_in": next_maneuver(state, actor, seat) if is_far and actor and actor.is_revealed else None,
        "price": strain_price(actor, seat, SPELL_STRAIN) if actor and attempt.is_spell and not draft.is_secret else "",
        "auto_fire": draft.auto_fire if is_attack and item and item.rating(Q.AUTO_FIRE) else None,
        "story_point": story_point(state, draft, side_of(seat)),
        "may_enter_faces": may_enter_faces(state, seat) and not state.single(Options).real_dice,
    }


def _skill_names(state: State) -> list[tuple[str, str]]:
    return sorted(
        ((each.key, each.name) for each in skills_of(state).values() if not each.is_hidden), key=itemgetter(1)
    )


def story_point(state: State, draft: Draft, side: Side) -> Json | None:
    is_on = side in draft.story_points
    return {"on": is_on, "is_own": Attempt(state, draft).side is side} if points(state, side) else None


def tuning_view(state: State, gaze: Gaze, seen: dict[str, Json]) -> Json | None:
    """A pool that is opened, to change by hand."""
    seat, key = gaze.seat, gaze.has_opened("pool")
    draft = next((each for each in drafts_for(state, seat) if each.key == key), None) if key else None
    if not (draft and seat.role in PLAYERS and is_theirs(state, draft, seat)):
        return None
    attempt = Attempt(state, draft)
    actor, is_plain = attempt.actor, draft.purpose is Purpose.PLAIN
    changes = draft.gm_changes if seat.is_qm else draft.player_changes
    others = [each for each in state.all(Actor) if each.key != draft.character and seat.hears(each.audience)]
    may_aim = actor and (draft.purpose is Purpose.ATTACK or (is_plain and draft.pool is None))
    return seen[draft.key] | {
        "controls": pool_controls(state, draft, seen[draft.key], seat),
        "own_title": draft.title,
        "changes": {part.value: changes.get(part, 0) for part in Part},
        "targets": [(each.key, each.name) for each in others if each.is_revealed] if may_aim else [],
        "as_strain": draft.as_strain if draft.purpose is Purpose.ATTACK else None,
        "uses_limb": draft.uses_limb if actor and actor.suffers(Hurt.BROKEN_LIMB) else None,
        "is_action": draft.is_action if in_rounds(state) and (seat.is_qm or is_action_optional(attempt)) else None,
        "rulings": {
            "band": draft.band,
            "bands": [(each, each.title()) for each in Band] if draft.purpose is Purpose.ATTACK else [],
            "menu": draft.menu,
            "may_be_secret": is_plain and (actor is None or actor.is_revealed),
            "opponents": [(each.key, each.name) for each in others] if is_plain and draft.pool is None else [],
            "skills": _skill_names(state),
            "players_point": story_point(state, draft, Side.PLAYERS),
        }
        if seat.is_qm
        else None,
    }


def spending_view(state: State, checks: list[Json], seat: Seat, lately: Lately) -> list[Json]:
    """Newest first. The GM is also shown a player's side, folded, so that nobody who has left holds up the table."""
    purses, may_enter = [], may_enter_faces(state, seat)
    is_always_asked = may_enter and state.single(Options).real_dice
    for check in reversed(checks):
        actor = state.find(Actor, next(iter(check["participants"]), None))
        if not (actor and actor.answers_to(seat)):
            continue
        is_real = check["is_entered"] and not is_always_asked
        for spender, symbols in (("player", GOOD), ("gm", BAD))[: 1 + seat.is_qm]:
            offers = [each for each in check["offers"] if each["spender"] == spender]
            awaits_injury = check["awaits_injury"] and symbols == GOOD
            # Whoever entered the attack's dice is likely to be holding the injury's too.
            is_the_gms_die = awaits_injury and check["is_entered"]
            if offers or awaits_injury:
                purses.append(
                    {name: check[name] for name in ("id", "name", "title")}
                    | {
                        "character": actor.key,
                        "side": "boons" if symbols == GOOD else "banes",
                        "unspent": "".join(each for each in check["unspent"] if each in symbols),
                        "offers": offers,
                        "awaits_injury": awaits_injury,
                        "waits": is_real,
                        "may_enter_faces": is_real and may_enter,
                        "is_fresh": awaits_injury or _is_fresh(state, actor, check, checks[-1], lately),
                        "is_theirs": not seat.is_qm or symbols == BAD or actor.owner is None or is_the_gms_die,
                    }
                )
    return purses


def _is_fresh(state: State, roller: Actor, check: Json, latest: Json, lately: Lately) -> bool:
    """Whether play is still at this roll. Later its symbols can be spent all the same, but they are out of the way."""
    if not in_rounds(state):
        return True
    if check["kind"] == Purpose.INITIATIVE:
        return latest["kind"] == Purpose.INITIATIVE and not lately.has_moved_on
    turn = turn_of(state, roller)
    return (check is latest and not lately.has_moved_on) or bool(turn and not turn.has_action)


def may_act(state: State, actor: Actor) -> bool:
    if actor.is_down or actor.is_staggered or actor in without_slot(state):
        return False
    if not in_rounds(state) or actor.amount(E.FREE_ACTION):
        return True
    turn = turn_of(state, actor)
    return turn.has_action if turn else actor in may_take_slot(state)


def actions_view(state: State, actor: Actor, seat: Seat) -> Json:
    turn, target = turn_of(state, actor), likely_target(state, actor)
    sees_figures = seat.hears(actor.who_sees_figures)
    skills = skills_view(state, actor)
    # With secrets hidden, an NPC keeps its controls and shows no figure.
    skills = skills if sees_figures else [each | {"dice": "", "is_trained": False, "rank": 0} for each in skills]
    kind = state.single(Encounter).kind
    is_talking, is_calm = kind is Menu.SOCIAL, kind is not Menu.COMBAT
    skills.sort(key=lambda each: is_talking and each["id"] not in SOCIAL)
    maneuver = next_maneuver(state, actor, seat)
    is_blank = not actor.items and all(getattr(actor, each) == _USUAL_RATING for each in Characteristic)
    return {
        "id": actor.key,
        "name": actor.name,
        "is_npc": actor.tier is not Tier.PC,
        "has_player": actor.owner is not None,
        "is_down": actor.is_down,
        "is_blank": sees_figures and is_blank,
        "is_untrained": sees_figures and not actor.ranks,
        "is_talking": is_talking,
        "may_act": may_act(state, actor),
        "rolls_initiative": actor in without_slot(state),
        "may_take_turn": actor in may_take_slot(state),
        "turn": turn
        and {
            "action": "an action" if may_act(state, actor) else "no action",
            "maneuvers": maneuver["words"] if maneuver else "no maneuver",
        },
        "weapons": [
            {
                "id": each.key,
                "name": each.name,
                "damage": damage_of(actor, each) if sees_figures else None,
                "problem": unfit(each),
                "is_too_far": target is not None and not _reaches(state, actor, each, target),
            }
            for each in actor.weapons
            if sees_figures or each.is_ready
        ],
        "target": target and target.name,
        "skills": [each | {"is_handy": each["is_trained"] or (is_talking and each["id"] in SOCIAL)} for each in skills],
        **marks_view(actor),
        "escapes": [each.kind for each in actor.effects if each.kind in ESCAPES],
        "may_recover": is_calm and actor.may_recover and actor.strain > 0,
        "to_mend": [(each.key, each.hurt.label) for each in actor.injuries if is_calm and actor.may_mend],
    }


def attacks_view(state: State, actor: Actor) -> dict[str, Json]:
    """For each foe in a fight, the weapon to hand: one that reaches, and of those the last that was used."""
    if not (in_rounds(state) and may_act(state, actor)):
        return {}
    fit = [each for each in actor.weapons if not unfit(each)]
    attacks = {}
    for foe in opponents_of(state, actor):
        weapon = min(fit, key=lambda each: (not _reaches(state, actor, each, foe), each.key != actor.last_weapon))
        attacks[foe.key] = {"character": actor.key, "weapon": weapon.key, "name": weapon.name}
    return attacks


def _reaches(state: State, actor: Actor, weapon: Item, target: Actor) -> bool:
    return is_within(actor.band_to(target), weapon.range) or (weapon.is_melee and not in_rounds(state))


def waiting_for(state: State, seat: Seat, hand: Json) -> str | None:
    """What the table wants of this seat."""
    mine = [each for each in on_stage(state) if (each.tier is not Tier.PC if seat.is_qm else each.answers_to(seat))]
    if not seat.is_qm and hand["pool"]:
        return "Your roll"
    if any(each in mine for each in without_slot(state)):
        return "Roll initiative"
    if any(each in may_take_slot(state) for each in mine):
        return "Your turn"
    if any(each["is_theirs"] and each["is_fresh"] for each in hand["purses"]):
        return "Symbols to spend"
    return "Your turn" if any(turn_of(state, each) for each in mine) else None
