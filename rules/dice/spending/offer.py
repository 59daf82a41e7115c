"""One thing that a roll's symbols could buy."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules.dice.checks.check import BAD, GOOD, Check, Hit
from rules.dice.pools.symbols import symbols_in_words
from rules.dice.sheets.actor import Actor, Tier
from rules.dice.sheets.cast import allies_of, in_sight, opponents_of
from rules.dice.sheets.item import Item
from rules.engine.play import Play
from rules.engine.things import State
from rules.engine.words import listing

STRAIN = "!"
"""In a price, beside the symbols."""

Deed = Callable[[Play, Check, str], None]
"""Carries an offer out. It is handed the roll, to change, and the id of what was chosen."""


@dataclass(frozen=True)
class Offer:
    """With `choices`, by id, one of them must be picked. The first of its `prices` that can be met is the one paid."""

    key: str
    label: str
    prices: tuple[str, ...]
    deed: Deed | None = None
    choices: Mapping[str, str] | None = None
    is_repeatable: bool = False
    harm: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The wounds and strain that it is sure to deal, by character. Of several `choices`, only the one picked."""

    @property
    def side(self) -> str:
        return BAD if self.prices[0][0] in BAD else GOOD


def boons(number: int) -> tuple[str, ...]:
    return "A" * number, "T"


def banes(number: int) -> tuple[str, ...]:
    return "t" * number, "d"


def price_in_words(price: str) -> str:
    strain = price.count(STRAIN)
    return listing([each for each in (symbols_in_words(price), strain and f"{strain} strain") if each])


def harm_of_an_injury(actor: Actor) -> dict[str, tuple[int, int]]:
    """Anyone else's is up to the dice."""
    return {actor.key: (actor.most_wounds + 1, 0)} if actor.tier is Tier.MINIONS else {}


def by_name(things: Iterable[Actor | Item]) -> dict[str, str]:
    return {each.key: each.name for each in things}


@dataclass
class Moment:
    """A roll, with all that it names looked up."""

    state: State
    check: Check
    actor: Actor

    @cached_property
    def target(self) -> Actor | None:
        """Whoever it was aimed at, if that is someone else and they live."""
        target = in_sight(self.state, self.check.target)
        return target if target and target.key != self.actor.key and not target.is_dead else None

    @cached_property
    def hits(self) -> list[tuple[Hit, Actor]]:
        struck = [(hit, in_sight(self.state, hit.target)) for hit in self.check.hits]
        return [(hit, victim) for hit, victim in struck if victim and not victim.is_dead]

    @property
    def victims(self) -> dict[str, str]:
        return by_name(victim for _, victim in self.hits)

    @property
    def item(self) -> Item | None:
        """The weapon or tool, as it is now."""
        return self.actor.find_item(self.check.item.key) if self.check.item else None

    @cached_property
    def allies(self) -> dict[str, str]:
        return by_name(each for each in allies_of(self.state, self.actor) if not each.is_down)

    @property
    def own_side(self) -> dict[str, str]:
        return by_name([self.actor]) | self.allies

    @cached_property
    def opponents(self) -> dict[str, str]:
        return by_name(opponents_of(self.state, self.actor))

    @property
    def the_opponent(self) -> dict[str, str]:
        """The target while it stands, and otherwise any."""
        target = self.target
        is_one = target and not target.is_down and (target.side is not self.actor.side or self.check.purpose == "plain")
        return by_name([target]) if target and is_one else self.opponents
