"""Making a character, and writing on their sheet."""

from typing import Annotated

from pydantic import Field

from rules.coins.characters.character import Character, CharacterId, Standing, own
from rules.coins.characters.facets import NewFacet, append_facet
from rules.coins.checks.action import Action
from rules.coins.checks.check import Check
from rules.coins.checks.draft import Draft, Proposal
from rules.coins.house_rules import HouseRules, may_enter_faces
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import KEEP, Name, Note
from rules.engine.limits import LIMITS
from rules.engine.play import Play
from rules.engine.refusals import Forbidden, Missing, Refusal, replace_text
from rules.engine.seats import PLAYERS, QM
from rules.engine.words import listing


@command(who=PLAYERS)
def create_character(
    play: Play, *, name: Name, facets: Annotated[list[NewFacet], Field(min_length=1, max_length=LIMITS.max_facets)]
) -> str:
    """Make a character. A player's is their own; the QM's is there for a player to claim."""
    character = play.add(Character(name=name, owner=None if play.seat.is_qm else play.seat.key))
    for facet in facets:
        append_facet(play, character, facet)
    start = play.state.single(HouseRules).starting_level
    above = f" That is level {character.level}; this table starts at {start}." if character.level > start else ""
    described = listing([f"{facet.title} ({facet.full})" for facet in character.facets])
    play.tell("character_created", f"{name} enters the story: {described}.{above}", character=character.key)
    return character.key


@command(who=PLAYERS)
def edit_character(
    play: Play,
    *,
    character: CharacterId,
    name: Name = KEEP,
    about: Note = KEEP,
    private_notes: Note = KEEP,
    last_moment: Note = KEEP,
    was: str | None = None,
) -> None:
    """Rewrite some of a sheet's text. `was` is the text that the sender started from."""
    target = own(play, character)
    if name not in (KEEP, target.name):
        play.tell("character_renamed", f"{target.name} is now called {name}.")
        target.name = replace_text(target.name, name, was)
    if about not in (KEEP, target.about):
        target.about = replace_text(target.about, about, was)
        play.tell("character_described", f"{target.name}’s description is rewritten.", tone=Tone.ASIDE)
    if private_notes not in (KEEP, target.private_notes):
        target.private_notes = replace_text(target.private_notes, private_notes, was)
        text = f"{target.name}’s private notes are rewritten."
        play.tell("notes_written", text, to=target.confidants, tone=Tone.ASIDE)
    if last_moment not in (KEEP, target.last_moment):
        if target.state is not Standing.LOST:
            raise Refusal(f"{target.name}’s story is not over yet.")
        target.last_moment = replace_text(target.last_moment, last_moment, was)
        play.tell("last_moment_told", last_moment or "untold.", lead=f"{target.name}’s last moment:")


@command(who=PLAYERS)
def claim_character(play: Play, *, character: CharacterId) -> str:
    """Take up a character that nobody plays."""
    target = play.edit(character)
    if target.state is Standing.LOST:
        raise Refusal(f"{target.name}’s story is over, so choose another character or make your own.")
    if not target.is_unclaimed:
        raise Refusal(f"{target.name} is already taken.")
    target.owner = play.seat.key
    play.tell("character_claimed", f"{play.seat.name} now plays {target.name}.")
    return target.key


@command(who=QM)
def assign_character(play: Play, *, character: CharacterId, seat: str | None = None) -> None:
    """Hand a character to a player, or with no seat to nobody."""
    target = play.edit(character)
    player = play.seats.get(seat or "")
    if seat and player is None:
        raise Missing("seat")
    if player and player.role not in PLAYERS:
        raise Refusal(f"{player.name} is only watching, so make them a player first.")
    if target.owner != (seat or None):
        target.owner = seat or None
        play.tell("character_assigned", f"{player.name if player else 'Nobody'} now plays {target.name}.")


@command(who=PLAYERS)
def use_real_coins(play: Play, *, character: CharacterId, on: bool) -> None:
    """Have the table ask for this character's faces, instead of flipping for them."""
    target = own(play, character)
    if on and not may_enter_faces(play.state, play.seat):
        raise Forbidden("At this table only the QM enters real coins.")
    if target.real_coins != on:
        target.real_coins = on
        play.tell("coins_chosen", f"{target.name} flips {'real' if on else 'virtual'} coins.", tone=Tone.ASIDE)


@command(who=QM)
def remove_character(play: Play, *, character: CharacterId) -> None:
    """Take a character off the table, with their checks."""
    target = play.get(character)
    theirs: list[Action] = [*play.state.all(Check), *play.state.all(Draft), *play.state.all(Proposal)]
    for thing in theirs:
        if thing.character == target.key:
            play.remove(thing)
    play.remove(target)
    play.tell("character_removed", f"{target.name} leaves the story.")
