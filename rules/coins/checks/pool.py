"""The coins that answer a check: whose Facets bring them, and what helps or interrupts."""

from collections import Counter
from dataclasses import dataclass

from rules.coins.cards.card import Bank, cards_in_play
from rules.coins.cards.wealth import WEALTH, Wealth
from rules.coins.characters.character import Character
from rules.coins.characters.facet import Facet, Holder
from rules.coins.checks.action import Purpose
from rules.coins.checks.check import Check
from rules.coins.checks.together import fellows
from rules.coins.consequences.consequence import Consequence, Effect
from rules.engine.refusals import Missing, Refusal
from rules.engine.things import State


@dataclass(frozen=True, slots=True)
class Source:
    """A Facet that is in a check, or could join it."""

    holder: Holder
    facet: Facet
    burned: int
    interrupts: tuple[Consequence, ...]
    is_taken: bool = False
    """By another of the same group or contest."""

    @property
    def left(self) -> int:
        """The coins it brings that are not burned. A burned one counts once, even if a rest has returned it."""
        if any(each.effect is Effect.BLOCKED for each in self.interrupts):
            return 0
        return max(0, min(self.facet.energy, self.facet.full - self.burned) - len(self.interrupts))

    @property
    def supplied(self) -> int:
        return self.left + self.burned


class Pool:
    """As of the moment it is made: after changing a holder or the check's Facets, make another."""

    def __init__(self, state: State, check: Check) -> None:
        character = state.find(Character, check.character)
        assert character, "A check leaves the table with its character."
        self.check, self.character = check, character
        self.helper = state.find(Character, check.helper)
        self.consequences = [each for key in check.consequences if (each := state.find(Consequence, key))]
        burned = Counter(coin.burned_from for coin in check.coins)
        taken = {key for each in fellows(state, check) if each.key != check.key for key in each.facets}
        self.sources = [
            Source(
                holder,
                facet,
                burned[facet.key],
                tuple(each for each in self.consequences if each.facet == facet.key),
                facet.key in taken,
            )
            for holder, facet in self._offered(state)
        ]
        self.ticked = [each for each in self.sources if each.facet.key in check.facets]

    def _offered(self, state: State) -> list[tuple[Holder, Facet]]:
        check, character, helper = self.check, self.character, self.helper
        if check.purse == WEALTH:
            return [(wealth := state.single(Wealth), wealth.facets[0])]
        if purse := state.find(Bank, check.purse):
            return [(purse, facet) for facet in purse.facets_of(character)]
        offered: list[tuple[Holder, Facet]] = [(character, facet) for facet in character.facets]
        if helper:
            bonds = [] if check.purpose is Purpose.ACTIVITY else helper.bonds_with(character)
            # One that has joined stays, even if it is rewritten to name someone else.
            lent = {*check.facets, check.helper_facet, *(facet.key for facet in bonds)}
            offered += [(helper, facet) for facet in helper.facets if facet.key in lent]
        return offered + [(bank, facet) for bank in cards_in_play(state, Bank) for facet in bank.lends(character)]

    def source(self, facet: str) -> Source:
        for each in self.sources:
            if each.facet.key == facet:
                return each
        raise Missing("Facet")

    @property
    def has_setup(self) -> bool:
        return any(each.effect is Effect.SETUP for each in self.consequences)

    @property
    def is_basic_effort(self) -> bool:
        has_own = any(each.supplied for each in self.ticked if self._is_own(each))
        return not (self.check.purse or self.check.is_simple or has_own)

    def _is_own(self, source: Source) -> bool:
        """A homebrew kind of Facet lies in its bank, but is the character's own."""
        if isinstance(source.holder, Bank):
            return source.facet.names_character == self.character.key and not self.check.purse
        return source.holder is self.character

    def size_with(self, sources: list[Source]) -> int:
        """With no coin from their own Facets there is one of basic effort, whose flip counts as a later Facet's."""
        own = sum(each.supplied for each in sources if self._is_own(each))
        lent = sum(each.supplied for each in sources if not self._is_own(each))
        check = self.check
        has_helpers_facet = any(each.supplied for each in sources if each.facet.key == check.helper_facet)
        aid = (self.helper is not None and not has_helpers_facet) + (check.asset.coins if check.asset else 0)
        extra = sum(coin.is_extra for coin in check.coins)
        return (own if check.purse or check.is_simple else max(own, 1)) + lent + aid + self.has_setup + extra

    @property
    def size(self) -> int:
        return self.size_with(self.ticked)

    @property
    def can_go_on(self) -> bool:
        """Whoever burns out still finishes the check."""
        return self.character.is_standing or self.check.has_burned_out

    @property
    def unused(self) -> int:
        return max(0, self.size - len(self.check.coins)) if self.can_go_on and self.check.is_open else 0

    @property
    def chooser(self) -> Holder | None:
        """Whoever has coins in it and Energy still to place, which would make any count of the pool wrong."""
        holders = (self.character, *(each.holder for each in self.ticked))
        return next((each for each in holders if isinstance(each, Character | Bank) and each.is_choosing), None)

    def must_have_chosen(self) -> None:
        if isinstance(chooser := self.chooser, Character):
            chooser.must_have_chosen()
        elif chooser:
            raise Refusal(f"The crew must first choose where the damage to {chooser.name} falls.")

    def lender(self, source: Source) -> str | None:
        """Whose Facet it is, where that needs saying."""
        is_plain = source.holder is self.character or self.check.purse or source.holder.name == source.facet.title
        return None if is_plain else source.holder.name

    def burner(self, source: Source) -> Character:
        """Only its owner may burn a helper's Facet."""
        return self.helper if self.helper and source.holder is self.helper else self.character

    def cannot_burn(self, character: Character) -> bool:
        return any(
            each.effect is Effect.NO_BURNING and each.character in (None, character.key) for each in self.consequences
        )

    def has_touched(self, consequence: Consequence) -> bool:
        """An interrupt on a Facet has come into play only if that Facet would apply, which its tick says."""
        if consequence.facet:
            return consequence.facet in self.check.facets
        if consequence.character not in (None, self.character.key) and consequence.effect is Effect.NO_BURNING:
            return any(each.holder is self.helper for each in self.ticked)
        return True
