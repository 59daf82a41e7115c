"""Defeat at 0 Energy, the flip against Loss, and revival."""

from typing import Annotated

from pydantic import Field

from rules.coins.characters.character import Character, CharacterId, Standing, flip_for, own
from rules.coins.coin import HEADS, Faces, spelled
from rules.coins.house_rules import HouseRules
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import WHOLE
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS
from rules.engine.things import State
from rules.engine.words import quoted


@command(who=PLAYERS, faces=Faces)
def flip_against_loss(
    play: Play, *, character: CharacterId, flips: Annotated[int, Field(ge=0), WHOLE] | None = None
) -> bool:
    """Flip one coin for a Defeated character; tails is Lost. Answers whether they hold on.

    `flips` is how many the sender saw made in this Defeat, so that two screens making the same flip make it once.
    """
    target = own(play, character)
    if target.state is not Standing.DEFEATED:
        raise Refusal(f"Only the Defeated flip against Loss, and {target.name} is {target.state}.")
    if flips not in (None, target.loss_flips):
        raise Refusal(f"{target.name} flipped against Loss just now, so look again first.")
    return face_loss(play, target)


@command(who=PLAYERS)
def place_revival_coin(play: Play, *, character: CharacterId, facet: str) -> None:
    """Choose the Facet that holds a revived character's 1 Energy."""
    target = own(play, character)
    chosen = target.facet(facet)
    if not target.is_choosing_revival_coin:
        raise Refusal(f"{target.name} has no Energy to place.")
    for each in target.facets:
        each.energy = int(each is chosen)
    target.may_move_revival_coin = False
    play.tell("revival_coin_placed", f"{target.name}’s Energy returns to {quoted(chosen.title)}.", tone=Tone.ASIDE)


def defeat(play: Play, character: Character) -> None:
    character.state = Standing.DEFEATED
    character.damage_owed = character.loss_flips = character.revival_attempts = 0
    character.must_flip_before_revival = character.may_move_revival_coin = False
    text = f"{character.name} has no Energy left."
    play.tell("defeated", text, lead="Defeated.", tone=Tone.BAD, character=character.key)


def face_loss(play: Play, character: Character) -> bool:
    face = flip_for(play, character, 1, f"{character.name} against Loss")
    character.loss_flips += 1
    character.must_flip_before_revival = False
    text = f"{character.name} flips {spelled(play, face)} against Loss"
    if face == HEADS:
        play.tell("held_on", f"{text}.", lead="Holding on.", tone=Tone.MIXED, character=character.key)
        return True
    character.state = Standing.LOST
    play.tell("lost", f"{text}, and their story is over.", lead="Lost.", tone=Tone.BAD, character=character.key)
    return False


def revival_penalty(state: State, fallen: Character) -> int:
    """The Challenge Coins added to the next attempt at reviving them."""
    return fallen.revival_attempts if state.single(HouseRules).harder_revival else 0


def attempt_revival(play: Play, fallen: Character) -> None:
    if fallen.state is not Standing.DEFEATED:
        raise Refusal(f"Only the Defeated can be revived, and {fallen.name} is {fallen.state}.")
    if fallen.must_flip_before_revival:
        raise Refusal(f"{fallen.name} must flip against Loss before anyone tries again.")
    target = play.edit(fallen)
    target.revival_attempts += 1
    target.must_flip_before_revival = True


def take_back_attempt(play: Play, fallen: Character) -> None:
    if fallen.state is Standing.DEFEATED and fallen.revival_attempts:
        target = play.edit(fallen)
        target.revival_attempts -= 1
        target.must_flip_before_revival = False


def revive(play: Play, fallen: Character, *, complication: bool) -> None:
    """They stand at once, so that the table never waits; their player may then move the coin to another Facet."""
    target = play.edit(fallen)
    max(target.facets, key=lambda facet: facet.full).energy = 1
    target.may_move_revival_coin = True
    stand_up(play, target, ", with a complication" if complication else "")


def take_back_revival(play: Play, revived: Character) -> None:
    """Back to the same Defeat, with its counts; unless their Energy has changed since."""
    if revived.energy == 1:
        target = play.edit(revived)
        target.state, target.may_move_revival_coin = Standing.DEFEATED, False
        for facet in target.facets:
            facet.energy = 0
        play.tell("revival_taken_back", f"{target.name} is still Defeated.", tone=Tone.ASIDE, character=target.key)


def stand_up(play: Play, character: Character, how: str = "") -> None:
    character.state = Standing.STANDING
    text = f"{character.name} stands with {character.energy} Energy{how}."
    play.tell("revived", text, lead="Revived.", tone=Tone.GOOD, character=character.key)
