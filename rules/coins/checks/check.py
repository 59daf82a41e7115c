"""An action check in progress, and the pool of coins that answers it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from rules.coins.characters.character import Character, own
from rules.coins.checks.action import RatedAction
from rules.coins.coin import HEADS, TAILS
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.things import Ref


class Result(StrEnum):
    STRONG = "strong"
    WEAK = "weak"
    MISS = "miss"

    @property
    def label(self) -> str:
        return {Result.STRONG: "Strong Hit", Result.WEAK: "Weak Hit", Result.MISS: "Miss"}[self]


def result_of(heads: int, target: int) -> Result:
    if heads == target:
        return Result.WEAK
    return Result.STRONG if heads > target else Result.MISS


@dataclass
class Coin:
    """A flipped coin belongs to no Facet in particular; a burned one has left the Facet it names."""

    face: str
    burned_from: str | None = None


@dataclass(kw_only=True)
class Check(RatedAction):
    KIND = "check"
    NOUN = "check"

    challenge_faces: str = ""
    target_change: int = 0
    """How far the QM has overruled the Target Number."""
    facets: list[str] = field(default_factory=list)
    late_facets: list[str] = field(default_factory=list)
    struck_facets: list[str] = field(default_factory=list)
    allowed_burns: list[str] = field(default_factory=list)
    coins: list[Coin] = field(default_factory=list)
    result: Result | None = None
    marks_made: int = 0
    has_revived: bool = False
    closing_order: int = 0
    on_felt: bool = True
    """A closed check stays in sight until the next one is called."""

    @property
    def is_open(self) -> bool:
        return self.result is None

    @property
    def target(self) -> int:
        return self.challenge_faces.count(TAILS) + self.target_change

    @property
    def heads(self) -> int:
        return sum(coin.face == HEADS for coin in self.coins)

    @property
    def burned(self) -> int:
        return sum(coin.burned_from is not None for coin in self.coins)

    @property
    def is_too_easy(self) -> bool:
        """Conditions left no Challenge Coin, and the QM has set no Target Number instead."""
        return not self.challenge_faces and not self.target_change

    @property
    def result_so_far(self) -> Result:
        return self.result_with(0)

    def result_with(self, more_heads: int) -> Result:
        return Result.STRONG if self.is_too_easy else result_of(self.heads + more_heads, self.target)

    def supplied(self, character: Character) -> int:
        """The coins that the ticked Facets bring, counting those already burned: once, even if a rest returned them."""
        burned = Counter(coin.burned_from for coin in self.coins)
        ticked = (facet for facet in character.facets if facet.key in self.facets)
        return sum(max(0, min(facet.energy, facet.full - burned[facet.key])) for facet in ticked) + self.burned

    def pool(self, character: Character) -> int:
        """With no coin from a Facet there is one of basic effort, whose flip counts as a later Facet's."""
        return self.supplied(character) or 1

    def unused(self, character: Character) -> int:
        return max(0, self.pool(character) - len(self.coins)) if character.is_standing else 0


CheckId = Ref[Check]


def open_check(play: Play, check: CheckId) -> tuple[Check, Character]:
    """An open check and its character, both to change, if this seat may act in it."""
    found = play.get(check)
    character = own(play, Ref(Character, found.character))
    if not found.is_open:
        raise Refusal("That check is already finished.")
    return play.edit(found), character


def latest_closed(checks: list[Check]) -> Check | None:
    return max((check for check in checks if not check.is_open), key=lambda check: check.closing_order, default=None)
