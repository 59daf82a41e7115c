"""The three tables of what symbols buy: in combat and in general, in a social encounter, and when casting a spell."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.dice.checks.draft import Purpose
from rules.dice.encounters.encounter import Owed, in_rounds, turn_of
from rules.dice.encounters.paying import MOST_MANEUVERS
from rules.dice.harm.effect import FROM_MANEUVERS, E
from rules.dice.harm.hurting import amounts
from rules.dice.options import Options
from rules.dice.sheets.actor import MOTIVATIONS, Actor, Side
from rules.dice.sheets.cast import on_stage
from rules.dice.sheets.item import Ammo, Item, ItemKind, Wear
from rules.dice.spending import deeds
from rules.dice.spending.deeds import grant
from rules.dice.spending.offer import Moment, Offer, banes, boons, by_name, harm_of_an_injury
from rules.engine.words import whose


def _die(key: str, label: str, prices: tuple[str, ...], kind: E, among: dict[str, str] | None) -> Offer:
    return Offer(key, label, prices, grant(kind), among, is_repeatable=True)


def _suffering(moment: Moment, key: str, wounds: int, strain: int) -> Offer:
    deed, harm = deeds.suffer(wounds, strain), {moment.actor.key: (wounds, strain)}
    return Offer(key, amounts(wounds, strain), banes(1), deed, is_repeatable=True, harm=harm)


def _recovering(moment: Moment) -> Iterator[Offer]:
    if moment.actor.strain:
        yield Offer("recover_strain", "Recover 1 strain", boons(1), deeds.recover(0, 1), is_repeatable=True)


def _dice_for_boons(moment: Moment) -> Iterator[Offer]:
    theirs, ours = moment.the_opponent, moment.own_side
    yield _die("opponent_setback", "A setback die on an opponent’s next check", boons(2), E.SETBACK, theirs)
    yield _die("bonus", "A bonus die on your or an ally’s next check", boons(2), E.BONUS, ours)
    yield _die("opponent_challenge", "A challenge die on an opponent’s next check", boons(4), E.CHALLENGE_DIE, theirs)
    yield _die("skill_die", "A skill die on your or an ally’s next check", boons(4), E.SKILL_DIE, ours)
    yield Offer("decisive", "Do something decisive", boons(4))


def breakable(target: Actor | None) -> list[Item]:
    """Only what is in hand or worn can be seen, and struck."""
    return [each for each in target.items if each.is_ready and each.wear < Wear.DESTROYED] if target else []


def boons_in_general(moment: Moment) -> Iterator[Offer]:
    state, check, actor = moment.state, moment.check, moment.actor
    repeats = state.single(Options).repeat_damage
    extra = {hit.target: deeds.harden(replace(hit)) for hit, _ in reversed(moment.hits)}
    yield Offer("extra_damage", "+2 damage", boons(1), deeds.add_damage, moment.victims, repeats, extra)
    if check.purpose == Purpose.INITIATIVE:
        starts = {E.FREE_MANEUVER.value: "a maneuver", E.FREE_ACTION.value: "an action"}
        yield Offer("head_start", "A free move before the fight", boons(4), deeds.head_start, starts)
    yield from _recovering(moment)
    if moment.allies:
        yield _die("next_ally", "A bonus die for the next ally to roll", boons(1), E.INSPIRING, None)
    yield Offer("notice", "Notice something important", boons(1), is_repeatable=True)
    if in_rounds(state) and _has_room_for_a_maneuver(moment) and check.purpose != Purpose.INITIATIVE:
        yield _die("free_maneuver", "A free maneuver now", boons(2), E.FREE_MANEUVER, None)
    yield from _dice_for_boons(moment)
    yield Offer("expose", "Cancel an enemy’s defence this round", boons(3), grant(E.EXPOSED), moment.the_opponent)
    yield Offer("sure_footed", "Ignore the surroundings through your next turn", boons(3), grant(E.SURE_FOOTED))
    gear = by_name(breakable(moment.target))
    if moment.target and moment.target.key in moment.the_opponent:
        label = "Damage the target’s gear or limb"
        yield Offer("damage_gear", label, boons(3), deeds.damage_theirs(1), gear | {"limb": "a limb"}, True)
    yield _die("defence", "+1 defence through your next turn", boons(3), E.DEFENDED, None)
    if actor.wounds:
        yield Offer("heal_wound", "Heal 1 wound", boons(4), deeds.recover(1, 0), is_repeatable=True)
    if check.target in moment.victims:
        label = "Destroy a piece of the target’s equipment"
        yield Offer("destroy_gear", label, ("TT",), deeds.damage_theirs(Wear.DESTROYED), gear, True)


def _has_room_for_a_maneuver(moment: Moment) -> bool:
    """It is made now, so it cannot be bought once the turn of the roll is over."""
    waiting = moment.actor.amount(E.FREE_MANEUVER)
    if turn := turn_of(moment.state, moment.actor):
        return turn.maneuvers + waiting < MOST_MANEUVERS
    return not moment.check.is_in_turn and max(waiting, moment.check.bought.count("free_maneuver")) < MOST_MANEUVERS


def boons_when_talking(moment: Moment) -> Iterator[Offer]:
    others = [each for each in on_stage(moment.state) if each.key != moment.actor.key]
    targets = [each for each in others if each.key in moment.the_opponent]
    yield from _recovering(moment)
    yield _die("ally_bonus", "A bonus die on an ally’s next check", boons(1), E.BONUS, moment.allies)
    yield Offer("notice", "Notice an important detail", boons(1), is_repeatable=True)
    yield _learning(moment, "learn_trait", "Learn a strength or flaw", 2, targets, ("strength", "flaw"))
    yield _learning(moment, "learn_drive", "Learn a desire or fear", 3, targets, ("desire", "fear"))
    yield Offer("hide_goal", "Hide your goal", boons(3), grant(E.GOAL_HIDDEN))
    open_books = [each for each in targets if not each.amount(E.GOAL_HIDDEN)]
    yield _learning(moment, "learn_goal", "Learn the target’s goal", 3, open_books, ("goal",))
    yield _learning(moment, "learn_any", "Learn anyone’s motivation", 4, others, MOTIVATIONS)
    yield from _dice_for_boons(moment)


def _learning(moment: Moment, key: str, label: str, price: int, actors: list[Actor], names: Iterable[str]) -> Offer:
    is_public = moment.actor.side is Side.PLAYERS
    choices = {
        f"{each.key}:{name}": f"{whose(each.name)} {name}"
        for each in actors
        for name in names
        if not (is_public and name in each.known)
    }
    return Offer(key, label, boons(price), deeds.learn, choices, is_repeatable=True)


def banes_in_general(moment: Moment) -> Iterator[Offer]:
    actor, item, ours = moment.actor, moment.item, moment.own_side
    used = by_name([item]) if item and item.wear < Wear.DESTROYED else {}
    shoots = item is not None and item.kind is ItemKind.WEAPON and not item.is_melee
    yield _suffering(moment, "strain", 0, 1)
    if item and shoots and item.ammo is Ammo.LOADED:
        yield Offer("out_of_ammo", "Out of ammunition until reloaded", banes(1), deeds.run_dry(Ammo.EMPTY), used)
    benefits = {each.kind.value: each.nature.label.lower() for each in actor.effects if each.kind in FROM_MANEUVERS}
    benefits |= by_name(each for each in actor.items if each.prepared)
    label = "Lose an earlier maneuver’s benefit"
    yield Offer("lose_benefit", label, banes(1), deeds.lose_benefit, benefits or None, bool(benefits))
    yield _die("opponent_maneuver", "An opponent makes a free maneuver", banes(2), E.FREE_MANEUVER, moment.opponents)
    yield _die("opponent_bonus", "A bonus die on an opponent’s next check", banes(2), E.BONUS, moment.the_opponent)
    yield _die("setback", "A setback die on their or an ally’s next action", banes(2), E.ACTION_SETBACK, ours)
    if not actor.amount(E.PRONE):
        yield Offer("fall_prone", "Fall prone", banes(3), grant(E.PRONE))
    label = "An opponent has a large advantage for the scene"
    yield Offer("advantage", label, banes(3), grant(E.ADVANTAGE), moment.the_opponent or None)
    if not shoots:
        yield Offer("damage_item", "The tool or weapon is damaged", ("d",), deeds.damage_own(1), used, True)
    elif item and item.ammo is not Ammo.GONE:
        yield Offer("no_more_ammo", "Out of ammunition for the scene", ("d",), deeds.run_dry(Ammo.GONE), used)
    yield _die("challenge_die", "A challenge die on their or an ally’s next check", ("d",), E.CHALLENGE_DIE, ours)
    yield Offer("destroy_item", "The item in use is destroyed", ("dd",), deeds.damage_own(Wear.DESTROYED), used)


def banes_when_casting(moment: Moment) -> Iterator[Offer]:
    item = moment.item
    used = by_name([item]) if item and item.wear < Wear.DESTROYED else {}
    yield _die("unsettle", "A setback die on their side’s spells for a turn", banes(1), E.SPELL_SETBACK, None)
    yield _suffering(moment, "spell_strain", 0, 2)
    yield _suffering(moment, "spell_wound", 1, 0)
    yield Offer("delay", "The spell waits until the next round starts", banes(2), deeds.later(Owed.SPELL))
    yield Offer("damage_item", "The item used is damaged", banes(2), deeds.damage_own(1), used, True)
    yield _die("spell_target", "Enemy spells at them gain a bonus die this scene", banes(2), E.SPELL_TARGET, None)
    others = by_name(each for each in on_stage(moment.state) if each.key != moment.check.target)
    yield Offer("spill", "The spell catches one more character", banes(3), None, others, True)
    yield Offer("noticed", "All who sense magic within a day’s travel notice", banes(3))
    yield Offer("no_spells", "No more spells this scene", ("d",), grant(E.NO_SPELLS))
    yield Offer("stray", "The GM picks the spell’s target", ("d",), None, others)
    yield Offer("backlash", "An injury", ("dd",), deeds.be_injured, None, True, harm_of_an_injury(moment.actor))
    yield Offer("destroy_item", "The magic item used is destroyed", ("dd",), deeds.damage_own(Wear.DESTROYED), used)
