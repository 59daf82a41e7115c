"""Damage takes Energy until a recharge. The player chooses which Facets lose it."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from rules.coins.characters.character import Character, CharacterId, own
from rules.coins.characters.defeat import defeat, stand_up
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import WHOLE
from rules.engine.limits import LIMITS
from rules.engine.play import Play
from rules.engine.refusals import BadInput, Refusal
from rules.engine.seats import PLAYERS, QM
from rules.engine.words import listing, quoted

Amount = Annotated[int, Field(ge=1, le=LIMITS.max_facets * LIMITS.max_energy), WHOLE]


@command(who=QM)
def deal_damage(play: Play, *, character: CharacterId, amount: Amount, facets: list[str] | None = None) -> None:
    """Deal damage. `facets`, one id a point, chooses for the player."""
    target = play.edit(character)
    if not target.is_standing:
        play.tell("damage_spared", f"{target.name} has no Energy left to lose.", tone=Tone.ASIDE)
        return
    points = min(amount, target.energy)
    if facets and not points <= len(facets) <= amount:
        raise BadInput(f"Name one Facet for each point of damage: {points}, not {len(facets)}.")
    play.tell("damage_dealt", f"{target.name} takes {amount} damage.", character=target.key, amount=amount)
    target.damage_owed += points
    if facets:
        _lose(play, target, facets[:points])
    settle_damage(play, target)


@command(who=PLAYERS)
def take_damage(play: Play, *, character: CharacterId, facet: str) -> None:
    """Choose the Facet that loses one point of the damage dealt."""
    target = own(play, character)
    if not target.damage_owed:
        raise Refusal(f"{target.name} has no damage to place.")
    _lose(play, target, [facet])
    settle_damage(play, target)


@command(who=QM)
def set_energy(
    play: Play, *, character: CharacterId, facet: str, by: Annotated[int, Field(ge=-1000, le=1000), WHOLE]
) -> None:
    """Overrule a Facet's current Energy. Any Energy brings back the Defeated, and even the Lost."""
    owner = play.edit(character)
    target = owner.facet(facet)
    before, target.energy = target.energy, max(0, min(target.full, target.energy + by))
    if target.energy == before:
        return
    text = f"{owner.name}’s {quoted(target.title)} has {target.energy} of {target.full} Energy."
    play.tell("overruled", text, lead="The QM overrules:")
    if not owner.is_standing:
        stand_up(play, owner)
    settle_damage(play, owner)


def settle_damage(play: Play, character: Character) -> None:
    """After any loss of Energy: place the damage that leaves no choice, and Defeat whoever has none left."""
    charged = [facet for facet in character.facets if facet.energy]
    if character.damage_owed and (len(charged) == 1 or character.damage_owed >= character.energy):
        coins = [facet.key for facet in charged for _ in range(facet.energy)]
        _lose(play, character, coins[: character.damage_owed])
    if character.is_standing and not character.energy:
        defeat(play, character)


def _lose(play: Play, character: Character, facets: list[str]) -> None:
    losses = []
    for key, points in Counter(facets).items():
        facet = character.facet(key)
        if points > facet.energy:
            raise Refusal(f"{quoted(facet.title)} has {facet.energy or 'no'} Energy to lose, so choose another Facet.")
        facet.energy -= points
        losses.append(f"{points} Energy from {quoted(facet.title)}")
    character.damage_owed -= len(facets)
    character.may_move_revival_coin = False
    if losses:
        play.tell("damage_taken", f"{character.name} loses {listing(losses)}.", tone=Tone.ASIDE)
