"""A character is a name and a list of Facets."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.coins.characters.facet import Facet, Holder
from rules.coins.coin import flip_coins
from rules.coins.house_rules import may_enter_faces
from rules.engine.play import Play
from rules.engine.refusals import Forbidden, Refusal
from rules.engine.seats import PLAYERS, Audience, Seat, qm_and
from rules.engine.things import Ref, State


class Standing(StrEnum):
    STANDING = "standing"
    DEFEATED = "defeated"
    LOST = "lost"


@dataclass(kw_only=True)
class Character(Holder):
    """A character stands exactly when they have Energy."""

    KIND = "character"
    NOUN = "character"

    owner: str | None = None
    state: Standing = Standing.STANDING
    real_coins: bool = False
    about: str = ""
    private_notes: str = ""
    last_moment: str = ""
    damage_owed: int = 0
    """Damage dealt whose Facets the player has yet to choose."""
    loss_flips: int = 0
    revival_attempts: int = 0
    must_flip_before_revival: bool = False
    may_move_revival_coin: bool = False

    @property
    def is_standing(self) -> bool:
        return self.state is Standing.STANDING

    @property
    def is_choosing_revival_coin(self) -> bool:
        return self.may_move_revival_coin and self.energy == 1 and len(self.facets) > 1

    @property
    def confidants(self) -> Audience:
        return qm_and(self.owner)

    def answers_to(self, seat: Seat) -> bool:
        return seat.is_qm or (seat.key == self.owner and seat.role in PLAYERS)

    def player(self, seats: Mapping[str, Seat]) -> Seat | None:
        """Seats are outside undo, so `owner` may name one that has left or now only watches."""
        seat = seats.get(self.owner or "")
        return seat if seat and seat.role in PLAYERS else None

    @property
    def is_unclaimed(self) -> bool:
        """One whose player has left is not: their private notes are on the sheet, so only the QM hands them on."""
        return self.owner is None and self.state is not Standing.LOST

    def waits_for_qms_faces(self, state: State, seat: Seat) -> bool:
        """Their coins are real, and this seat may not enter them."""
        return self.real_coins and not may_enter_faces(state, seat)

    def must_stand(self, deed: str) -> None:
        if not self.is_standing:
            raise Refusal(f"{self.name} is {self.state.title()}, and cannot {deed}.")


CharacterId = Ref[Character]


def flip_for(play: Play, character: Character, coins: int, label: str) -> str:
    if character.waits_for_qms_faces(play.state, play.seat):
        raise Refusal(f"{character.name} flips real coins, so tell the QM how they fall.")
    return flip_coins(play, coins, label, real=character.real_coins)


def whom_it_names(state: State, facet: Facet) -> str:
    """A relationship with a character follows them through a change of name."""
    named = state.find(Character, facet.names_character)
    return named.name if named else facet.names


def own(play: Play, character: CharacterId) -> Character:
    """The character, to change, if this seat plays them or is the QM."""
    found = play.get(character)
    if not found.answers_to(play.seat):
        raise Forbidden(f"Only {found.name}’s player or the QM can do that.")
    return play.edit(found)
