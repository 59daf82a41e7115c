"""A Facet is a short phrase that holds Energy, one coin a point."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.engine.refusals import Missing
from rules.engine.things import Thing


class Archetype(StrEnum):
    WARRIOR = "warrior"
    EXPERT = "expert"
    EMPOWERED = "empowered"


class FacetKind(StrEnum):
    TRAIT = "trait"
    GEAR = "gear"
    RELATIONSHIP = "relationship"


@dataclass(kw_only=True)
class Facet:
    key: str
    title: str
    energy: int
    full: int
    archetype: Archetype | None = None
    kind: FacetKind = FacetKind.TRAIT
    names: str = ""
    """Whom a relationship is with: a character, an NPC or a faction."""
    names_character: str | None = None


@dataclass(kw_only=True)
class Holder(Thing):
    """Anything whose Energy lies in Facets."""

    name: str
    facets: list[Facet] = field(default_factory=list)

    @property
    def level(self) -> int:
        return sum(facet.full for facet in self.facets)

    @property
    def energy(self) -> int:
        return sum(facet.energy for facet in self.facets)

    def facet(self, key: str) -> Facet:
        for facet in self.facets:
            if facet.key == key:
                return facet
        raise Missing("Facet")
