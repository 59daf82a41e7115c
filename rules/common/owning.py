"""Who plays a character."""

from typing import Protocol

from rules.engine.play import Play
from rules.engine.refusals import Missing, Refusal
from rules.engine.seats import PLAYERS


class Played(Protocol):
    name: str
    owner: str | None


def take_up(play: Play, character: Played) -> None:
    character.owner = play.seat.key
    play.tell("character_claimed", f"{play.seat.name} now plays {character.name}.")


def hand_over(play: Play, character: Played, seat: str | None) -> None:
    """With no seat, to nobody."""
    player = play.seats.get(seat or "")
    if seat and player is None:
        raise Missing("seat")
    if player and player.role not in PLAYERS:
        raise Refusal(f"{player.name} is only watching, so make them a player first.")
    if character.owner != (seat or None):
        character.owner = seat or None
        play.tell("character_assigned", f"{player.name if player else 'Nobody'} now plays {character.name}.")
