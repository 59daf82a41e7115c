"""The player picks Facets, and flips the coins they bring."""

from typing import Annotated

from pydantic import Field

from rules.coins.characters.character import Character, flip_for
from rules.coins.characters.facet import Facet
from rules.coins.checks.check import Check, CheckId, Coin, open_check
from rules.coins.coin import Faces, spelled
from rules.coins.house_rules import HouseRules
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import WHOLE
from rules.engine.limits import LIMITS
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS
from rules.engine.words import count, quoted

Used = Annotated[int, Field(ge=0), WHOLE]


@command(who=PLAYERS)
def use_facet(play: Play, *, check: CheckId, facet: str) -> None:
    """Bring a Facet's Energy into a check."""
    target, character = open_check(play, check)
    chosen = character.facet(facet)
    character.must_stand("act")
    if facet in target.facets:
        return
    objection = objection_to_facet(play.state.single(HouseRules), target, chosen)
    if objection and not play.seat.is_qm:
        raise Refusal(objection)
    target.facets.append(facet)
    target.struck_facets = [key for key in target.struck_facets if key != facet]
    if target.coins:
        target.late_facets.append(facet)
    text = f"{character.name} {'adds' if target.coins else 'calls on'} {quoted(chosen.title)}"
    text += " in mid-check." if target.coins else "."
    play.tell("facet_used", text, lead="The QM allows it:" if objection else "", tone=Tone.ASIDE)


@command(who=PLAYERS)
def drop_facet(play: Play, *, check: CheckId, facet: str) -> None:
    """Take a Facet out of a check. The QM has the last word, and strikes its coins with it."""
    target, character = open_check(play, check)
    chosen = character.facet(facet)
    if facet not in target.facets:
        return
    if not play.seat.is_qm and (objection := objection_to_facet(play.state.single(HouseRules), target, chosen)):
        raise Refusal(objection)
    burned = [coin for coin in target.coins if coin.burned_from == facet]
    if burned and not character.is_standing:
        raise Refusal(f"{character.name} has fallen since burning {quoted(chosen.title)}, so it has to stay.")
    had_coins = len(target.coins)
    # The latest flips go; or the earliest, if the latest are those of a Facet that came in after this one.
    later = target.facets[target.facets.index(facet) + 1 :]
    pick = min if set(later) & set(target.late_facets) else max
    target.facets.remove(facet)
    target.late_facets = [key for key in target.late_facets if key != facet]
    target.coins = [coin for coin in target.coins if coin.burned_from != facet]
    chosen.energy = min(chosen.full, chosen.energy + len(burned))
    # Damage since the flips may have shrunk the pool too, and that takes no coin off the felt.
    while len(target.coins) > max(target.pool(character), had_coins - chosen.full):
        del target.coins[pick(at for at, coin in enumerate(target.coins) if not coin.burned_from)]
    lost = had_coins - len(target.coins)
    if not play.seat.is_qm:
        if lost:
            raise Refusal(f"Coins of {quoted(chosen.title)} are already used, so only the QM can strike it.")
        play.tell("facet_dropped", f"{character.name} leaves out {quoted(chosen.title)}.", tone=Tone.ASIDE)
        return
    target.struck_facets.append(facet)
    coins = f", and {count(lost, 'coin')} with it" if lost else ""
    play.tell("facet_struck", f"The QM strikes {character.name}’s {quoted(chosen.title)}{coins}.", tone=Tone.ASIDE)


@command(who=PLAYERS, faces=Faces)
def flip(
    play: Play,
    *,
    check: CheckId,
    coins: Annotated[int, Field(ge=1, le=LIMITS.max_coins), WHOLE] | None = None,
    used: Used | None = None,
) -> str:
    """Flip some `coins` of the pool, or all that are left; answers with the faces. Flipping costs nothing.

    `used` is how many coins the sender saw used, so that two screens making the same move make it once.
    """
    target, character = open_check(play, check)
    left = coins_left(target, character, used)
    coins = coins or len(play.chance.unused) or left
    if coins > left:
        raise Refusal(f"{character.name} has only {count(left, 'coin')} left to flip.")
    faces = flip_for(play, character, coins, character.name)
    target.coins += [Coin(face) for face in faces]
    character.may_move_revival_coin = False
    effort = "" if target.supplied(character) else " with basic effort"
    text = f"{character.name} flips {spelled(play, faces)}{effort}."
    play.tell("coins_flipped", text, tone=Tone.ASIDE, character=character.key, faces=faces)
    return faces


def objection_to_facet(rules: HouseRules, check: Check, facet: Facet) -> str | None:
    """Why a player may not tick or untick this Facet now, if there is a reason."""
    if facet.key in check.struck_facets:
        return f"The QM has ruled that {quoted(facet.title)} does not apply here."
    if check.coins and not rules.late_facets:
        return "At this table Facets are fixed before the first flip."
    return None


def coins_left(check: Check, character: Character, used: int | None) -> int:
    """How many coins may still be flipped or burned; refuses when that is none."""
    character.must_stand("act")
    if character.damage_owed:
        raise Refusal(f"{character.name} must first choose where the damage falls.")
    if used not in (None, len(check.coins)):
        raise Refusal("Another screen used a coin in this check just now, so look again first.")
    if not (left := check.unused(character)):
        raise Refusal(f"{character.name} has no coins left in this check.")
    return left
