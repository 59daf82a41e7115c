"""What an attack's boons can buy of its weapon: an injury, or one of its qualities."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.dice.checks.check import Check, Hit
from rules.dice.checks.striking import blow_of, hit_on, strike
from rules.dice.encounters.encounter import Owed
from rules.dice.encounters.ranges import is_within
from rules.dice.harm.effect import MOST, E
from rules.dice.harm.hurting import hurt, inflict, injure_at
from rules.dice.harm.injury import Hurt
from rules.dice.sheets.actor import Actor, Tier
from rules.dice.sheets.cast import engaged_with, in_sight, opponents_of
from rules.dice.sheets.item import Item
from rules.dice.sheets.qualities import Q, Quality
from rules.dice.spending import deeds
from rules.dice.spending.deeds import grant, someone
from rules.dice.spending.offer import STRAIN, Deed, Moment, Offer, boons, by_name, harm_of_an_injury
from rules.dice.spending.tables import breakable
from rules.engine.play import Play
from rules.engine.things import State
from rules.engine.words import count

DEAREST = 4
"""This many boons, or a critical, buy an injury or a quality whatever its own cost."""
_CONDITIONS = {Q.CONCUSSIVE: E.STAGGERED, Q.DISORIENT: E.DISORIENTED, Q.ENSNARE: E.ENSNARED}


def boons_of_the_weapon(moment: Moment) -> Iterator[Offer]:
    weapon = moment.check.item
    if not (weapon and moment.check.is_attack):
        return
    yield from _injuries(moment, weapon)
    for quality in weapon.working:
        yield from _whatever_befell_the_target(moment, weapon, quality)
        if moment.hits:
            yield from _on_a_hit(moment, quality)


def _injuries(moment: Moment, weapon: Item) -> Iterator[Offer]:
    """One offer for each character hit, on the first hit that has had no injury rolled."""
    for at, key in enumerate(moment.victims):
        open_hits = [each for each in moment.hits if each[1].key == key and each[0].passed_soak]
        hit, victim = next((each for each in open_hits if _takes_an_injury(*each)), (None, None))
        if hit and victim:
            label = "Make the injury worse: +10" if hit.injuries_bought else "An injury"
            place = next(place for place, each in enumerate(moment.check.hits) if each is hit)
            prices = boons(min(DEAREST, weapon.crit_against(victim.creature_types)))
            choices, harm = {str(place): victim.name}, harm_of_an_injury(victim)
            yield Offer(f"injury{at or ''}", label, prices, deeds.buy_injury, choices, True, harm)


def _takes_an_injury(hit: Hit, victim: Actor) -> bool:
    """Nothing is rolled for minions, so theirs cannot be made worse."""
    return not (hit.injuries_bought if victim.tier is Tier.MINIONS else hit.is_injured)


def _offer(
    quality: Quality, does: str, cost: int, deed: Deed, among: dict[str, str] | None = None, *, repeats: bool = False
) -> Offer:
    return Offer(quality.name, f"{quality.label}: {does}", boons(min(DEAREST, cost)), deed, among, repeats)


def _striking(offer: Offer, check: Check, victims: Iterable[Actor], base: int) -> Offer:
    return replace(offer, harm={each.key: hit_on(check, each, base).through for each in victims})


def _one_more_hit(quality: Quality, check: Check, victims: list[Actor]) -> Offer:
    offer = _offer(quality, "one more hit", 2, _hit_again, by_name(victims), repeats=True)
    return _striking(offer, check, victims, check.base_damage)


def _whatever_befell_the_target(moment: Moment, weapon: Item, quality: Quality) -> Iterator[Offer]:
    """Those that need no living victim: the attack may have missed, or killed."""
    check, target, rating = moment.check, moment.target, quality.rating
    has_hit = check.result.passes
    if quality.name is Q.AUTO_FIRE and check.auto_fire and has_hit:
        others = opponents_of(moment.state, moment.actor)
        in_range = [each for each in others if is_within(moment.actor.band_to(each), weapon.range)]
        yield _one_more_hit(quality, check, [*(victim for _, victim in moment.hits), *in_range])
    elif quality.name is Q.BLAST and in_sight(moment.state, check.target):
        does = "it catches all engaged with the target" if has_hit else "it goes off anyway"
        offer = _offer(quality, does, 2 if has_hit else 3, _blast(rating))
        yield _striking(offer, check, _caught(moment.state, check), rating)
    elif quality.name is Q.GUIDED and target and not has_hit:
        yield _offer(quality, "another try as the round ends", 3, deeds.later(Owed.GUIDED))
    elif quality.name is Q.SUNDER:
        items = by_name(each for each in breakable(target) if not each.rating(Q.REINFORCED))
        yield _offer(quality, "damage an item", 1, deeds.damage_theirs(1), items, repeats=True)
    elif quality.name is Q.OF_RETURNING and (weapon.is_thrown or not weapon.is_melee):
        prices = ("AA", "A" + STRAIN, "T", STRAIN * 2)
        label = f"{quality.label}: back in hand as the round ends"
        yield Offer(quality.name, label, prices, deeds.later(Owed.RETURNING))


def _on_a_hit(moment: Moment, quality: Quality) -> Iterator[Offer]:
    check, victims, rating = moment.check, moment.victims, quality.rating
    first = moment.hits[0][1]
    rounds = count(rating, "round")
    # What is not a matter of more hits can be bought once on each hit.
    is_spent = check.bought.count(quality.name) >= len(check.hits)
    match quality.name:
        case Q.LINKED if check.bought.count(Q.LINKED) < rating:
            yield _one_more_hit(quality, check, [first])
        case _ if is_spent:
            return
        case name if name in _CONDITIONS:
            kind = _CONDITIONS[name]
            yield _offer(quality, f"{kind} for {rounds}", 2, grant(kind, rating), victims, repeats=True)
        case Q.BURN:
            yield _offer(quality, f"alight for {rounds}", 2, _set_alight(rating), victims, repeats=True)
        case Q.KNOCKDOWN:
            for at, victim in enumerate({victim.key: victim for _, victim in moment.hits}.values()):
                if not victim.amount(E.PRONE):
                    cost, key = min(DEAREST, max(1, victim.silhouette)), f"{Q.KNOCKDOWN}{at or ''}"
                    yield Offer(key, "Knockdown: prone", boons(cost), grant(E.PRONE), by_name([victim]))
        case Q.STUN:
            offer = _offer(quality, f"{rating} strain", 2, _stun(rating), victims, repeats=True)
            yield replace(offer, harm=dict.fromkeys(victims, (0, rating)))
        case Q.OF_BLEEDING:
            yield _offer(quality, "Bleeding Out", 4, _bleed, victims, repeats=True)
        case Q.OF_CRITICAL:
            yield _offer(quality, f"an injury of severity {rating}", 3, _maim(rating), victims, repeats=True)


def _hit_again(play: Play, check: Check, chosen: str) -> None:
    strike(play, check, someone(play, chosen), check.base_damage)


def _caught(state: State, check: Check) -> list[Actor]:
    """By a blast, which spares whoever the attack itself has hit."""
    centre = state.find(Actor, check.hits[0].target if check.hits else check.target)
    return [*([] if check.hits else [centre]), *engaged_with(state, centre)] if centre else []


def _blast(rating: int) -> Deed:
    def deed(play: Play, check: Check, _: str) -> None:
        for victim in _caught(play.state, check):
            strike(play, check, play.edit(victim), rating, is_a_hit=False)

    return deed


def _set_alight(rounds: int) -> Deed:
    def deed(play: Play, check: Check, chosen: str) -> None:
        someone(play, chosen).gain(E.BURNING, min(MOST, check.base_damage), turns=rounds)

    return deed


def _stun(strain: int) -> Deed:
    return lambda play, check, chosen: hurt(play, someone(play, chosen), strain=strain, by=blow_of(play, check))


def _bleed(play: Play, check: Check, chosen: str) -> None:
    inflict(play, someone(play, chosen), Hurt.BLEEDING_OUT)


def _maim(severity: int) -> Deed:
    return lambda play, check, chosen: injure_at(play, someone(play, chosen), min(4, severity), blow_of(play, check))
