"""Cutting text into numbered lines, without what holds no words: blanks, rules, fences and quoting marks."""

import re
from dataclasses import dataclass

from rules.coins.sheets.amounts import DOT, SEPARATORS
from rules.coins.sheets.literals import concealed
from rules.coins.sheets.report import Report
from rules.engine.limits import LIMITS
from rules.engine.text import LINE_ENDS

_COLOURS = re.compile(r"\x1b\[[\d;]{0,20}m")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_NO_WIDTH = re.compile(r"[\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?<=\d)\ufe0f?\u20e3")
_SPACES = re.compile(r"[\xa0\u2000-\u200a\u202f]|&nbsp;")
_QUOTING = re.compile(r"(?: {0,3}>){1,9} ?")
_NO_WORDS = re.compile(r"[-\s=_*~`|:,;+—–─━═\"\u2800\u3164]*+|\s*+(?:```|~~~)\w{1,12}\s*+|sep=.")
_MARKS = re.compile(rf"\d++|[!-@\[-`{{-~{re.escape(SEPARATORS)}]|{DOT}")
_MARKS_A_LINE = 8
"""Reading takes its time over numbers, dots and punctuation, so a paste has so many for each line that it may have."""


@dataclass(slots=True)
class Line:
    number: int
    text: str
    is_apart: bool
    """A blank line, a rule or a change of speaker comes before it."""


def most_lines() -> int:
    """Room for a table full of the fullest sheets, each with a few lines of notes."""
    return LIMITS.max_of_a_kind * (LIMITS.max_facets + 5)


def lines_of(text: str, report: Report) -> list[Line]:
    lines: list[Line] = []
    longest = 4 * (LIMITS.max_facets + 1) * (LIMITS.max_name + 20)
    is_apart, most, marks = True, most_lines(), 0
    for number, typed in enumerate(LINE_ENDS.split(text), 1):
        if not typed or _NO_WORDS.fullmatch(typed):
            is_apart = True
            continue
        if len(lines) + len(report.found) >= most or marks > _MARKS_A_LINE * most:
            report.stop(number, "there is too much text for one paste")
            break
        if len(typed) > longest:
            report.warn(number, f"skipped, since a line can be at most {longest:,} characters.")
            is_apart = True
            continue
        marks += len(_MARKS.findall(typed))
        typed, removed = _NOT_TEXT.subn("", _COLOURS.sub("", typed))
        if removed:
            report.warn(number, "left out a character that is not text.")
        if "\ufffd" in typed and "`" not in typed:
            report.warn(number, "a letter here was lost before it was pasted, and shows as “\ufffd”.")
        words = _SPACES.sub(" ", _NO_WIDTH.sub("", concealed(typed))).strip("\u200e\u200f")
        if quoting := _QUOTING.match(words):
            words = words[quoting.end() :]
        if _NO_WORDS.fullmatch(words):
            is_apart = True
        else:
            lines.append(Line(number, words, is_apart))
            is_apart = False
    return lines
