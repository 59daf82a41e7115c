"""The warnings that go with a reading. Each names its line."""

from dataclasses import dataclass, field

from rules.coins.sheets.literals import revealed
from rules.engine.words import count, quoted

MAX_WARNINGS = 100


def excerpt(text: str) -> str:
    words = " ".join(revealed(text[:300]).split())
    return quoted(words if len(words) <= 60 else f"{words[:59]}…")


@dataclass
class Report:
    found: dict[tuple[int, str], None] = field(default_factory=dict)
    last_word: str = ""
    """Why the reading stopped short, which no number of other warnings may crowd out."""

    def warn(self, line: int, text: str) -> None:
        self.found[line, text] = None

    def skip(self, line: int, text: str, why: str = "it is not a name with Facets, or a Facet with Energy") -> None:
        self.warn(line, f"skipped {excerpt(text)}, since {why}.")

    def stop(self, line: int, why: str) -> None:
        self.last_word = f"Line {line}: stopped reading here, since {why}."

    def sentences(self) -> list[str]:
        found = sorted(self.found, key=lambda each: each[0])
        if len(found) >= MAX_WARNINGS:
            rest = found[MAX_WARNINGS - 2 :]
            summary = f"{count(len(rest), 'more warning')} from here to line {rest[-1][0]} are not shown."
            found[MAX_WARNINGS - 2 :] = [(rest[0][0], summary)]
        return [f"Line {line}: {text}" for line, text in found] + ([self.last_word] if self.last_word else [])
