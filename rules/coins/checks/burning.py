"""A burned coin counts as heads, and leaves its Facet until the character recharges."""

from rules.coins.characters.character import Character
from rules.coins.characters.defeat import defeat, face_loss
from rules.coins.characters.facet import Archetype, Facet, FacetKind
from rules.coins.checks.check import Check, CheckId, Coin, open_check
from rules.coins.checks.flipping import Used, coins_left
from rules.coins.coin import HEADS, Faces
from rules.coins.house_rules import Burning, HouseRules
from rules.engine.commands import command
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS, QM
from rules.engine.words import quoted


@command(who=PLAYERS, faces=Faces)
def burn(play: Play, *, check: CheckId, facet: str, used: Used | None = None) -> None:
    """Burn one coin of a Facet for a sure heads. Burning the last Energy Defeats, and flips against Loss."""
    target, character = open_check(play, check)
    source = character.facet(facet)
    coins_left(target, character, used)
    if facet not in target.facets:
        raise Refusal(f"{quoted(source.title)} is not in this check, so tick it first.")
    if not source.energy:
        raise Refusal(f"{quoted(source.title)} has no Energy left to burn.")
    if objection := objection_to_burning(play.state.single(HouseRules), target, character, source):
        raise Refusal(objection)
    source.energy -= 1
    character.may_move_revival_coin = False
    target.coins.append(Coin(HEADS, burned_from=facet))
    text = f"{character.name} burns a coin of {quoted(source.title)} for a sure heads."
    play.tell("coin_burned", text, character=character.key)
    if not character.energy:
        defeat(play, character)
        face_loss(play, character)


@command(who=QM)
def allow_burn(play: Play, *, check: CheckId, facet: str) -> None:
    """Let a Facet burn in this check, whatever its archetype says."""
    target, character = open_check(play, check)
    source = character.facet(facet)
    if facet not in target.allowed_burns:
        target.allowed_burns.append(facet)
        play.tell("burn_allowed", f"{character.name} may burn {quoted(source.title)} here.", lead="The QM allows it:")


def objection_to_burning(rules: HouseRules, check: Check, character: Character, facet: Facet) -> str | None:
    """Why this Facet may not burn in this check, if there is a reason."""
    if rules.burning is Burning.ANY or facet.key in check.allowed_burns:
        return None
    if rules.burning is Burning.NONE:
        return "This table plays without burning."
    if facet.kind is not FacetKind.TRAIT:
        return None
    archetypes = {facet.archetype} if facet.archetype else {each.archetype for each in character.facets} - {None}
    if not archetypes:
        return f"{quoted(facet.title)} has no archetype, so it burns only on the QM’s say-so."
    if archetypes & {Archetype.EMPOWERED, Archetype.WARRIOR if check.combat else Archetype.EXPERT}:
        return None
    return f"{quoted(facet.title)} burns only {'outside' if check.combat else 'in'} combat."
