"""One thing that a line says, before its neighbours are taken into account. A line may say several."""

from dataclasses import dataclass, field
from enum import Enum, auto

from rules.coins.sheets.amounts import Amount
from rules.coins.sheets.markup import Style


class Kind(Enum):
    NAME = auto()
    FACET = auto()
    NUMBERED = auto()
    """Words and a number: a Facet and its Energy, or a name and its level."""
    BARE = auto()
    """Words alone: a name, a Facet with no Energy, or a remark."""
    LEVEL = auto()
    NUMBER = auto()
    NOTE = auto()


@dataclass(slots=True)
class Entry:
    line: int
    kind: Kind
    typed: str
    words: str = ""
    amount: Amount | None = None
    level: int | None = None
    style: Style = field(default_factory=Style)
    is_apart: bool = False
    is_piece: bool = False
    """It was cut from a line that lists several things."""
    is_row: bool = False
    """It is a cell of a row: a title that is whole, or a name that may come again with more Facets."""

    @property
    def number(self) -> float:
        return self.amount.full if self.amount else 0
