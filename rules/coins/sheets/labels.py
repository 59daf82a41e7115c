"""The words that people put before a colon, or at the top of a column."""

import re
from enum import Enum, auto


class Label(Enum):
    NAME = auto()
    LEVEL = auto()
    FACET = auto()
    ENERGY = auto()
    FULL = auto()
    OTHER = auto()


_WORDS = {
    Label.NAME: "name, names, character, character name, char, char name, pc, pc name, hero, who, my character",
    Label.LEVEL: "level, lvl, lv, total, total energy, character level",
    Label.FACET: "facet, facets, title, facet title, facet name, trait, traits, aspect, aspects",
    Label.ENERGY: "energy, facet energy, e, coins, points, pts, value, amount, current, current energy",
    Label.FULL: "full, max, maximum, full energy, max energy, energy max, energy full",
    Label.OTHER: "player, player name, played by, note, notes, about, description, background, backstory, bio, age, "
    "pronouns, hp, xp, campaign, party, session, date, qm, gm, archetype, page",
}
_LABELS = {word: label for label, words in _WORDS.items() for word in words.split(", ")}
_LETTERS = re.compile(r"[^\W\d_]+")
_COLON = re.compile(r"([^:：=\t]{1,30}+)[:：=\t]\s*+")


def label_of(text: str) -> Label | None:
    """Numbers and marks do not count, so “Facet #2” is a Facet's label."""
    return _LABELS.get(" ".join(_LETTERS.findall(text.lower()))) if len(text) <= 30 else None


def split_label(text: str) -> tuple[Label | None, str]:
    found = _COLON.match(text)
    label = label_of(found[1]) if found else None
    # In “Level 5: Wren” the number is the point.
    if not (found and label) or (label is Label.LEVEL and found[1].rstrip()[-1].isdecimal()):
        return None, text
    return label, text[found.end() :]
