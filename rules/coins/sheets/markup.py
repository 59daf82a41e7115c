"""Taking off headings, bullets, numbering and emphasis, and keeping what they say about a line's place in a sheet."""

import re
from itertools import pairwise
from typing import NamedTuple

from rules.coins.sheets.amounts import DOT
from rules.coins.sheets.lines import Line

_HEADING = re.compile(r"#{1,6}(?:\s++|(?=[^\W\d]))")
_GLYPH = r"[•‣⁃∙·・※»›§\u2190-\u21ff\u2500-\u25ff\u2605\u2606\u2610-\u2612\u26aa\u26ab\u2705\u2713-\u2767\u2794-\u27bf"
_GLYPH += r"\u2b00-\u2b50\uf000-\uf0ff🔸🔹🔶🔷👉]"
_BULLET = re.compile(
    rf"(?:(?P<mark>(?!{DOT}{{2}}){_GLYPH}\ufe0f?|[-=]>|[-–—−]{{1,2}}(?!\d)|[*+~](?=\s)|o(?=\t| {{2}}))"
    r"|(?P<number>#?\d{1,3}(?:\.\d{1,2}){0,3}(?:\.?[)）]|[.．、](?!\d))|#\d{1,2}(?=\s)|[①-⑳❶-❿])"
    r"|(?P<letter>(?:\(?(?:[A-Za-z]|[ivx]{2,4})\)|(?:[a-z]|[ivx]{2,4})\.)(?=\s)))\s*+(?:\[[ xX]\]\s++)?"
)
_COUNTER = re.compile(r"\s*+((?:[A-Z]|[IVX]{2,4})(?=\.)|\d{1,2}(?= [^\W\d][^,:(]*+[,:(] ?\d))\.?\s")
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]
_IN_ORDER = {*pairwise(_ROMAN), *pairwise("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), *pairwise(map(str, range(1, 31)))}
_EMPHASIS = (
    re.compile(r"(?<![\w*])\*(?=[^\s*])([^*]++)(?<!\s)\*(?!\w)"),
    re.compile(r"\*\*([^*]++)\*\*"),
    re.compile(r"(?<![^\W_])_(?=[^\s_])([^_]++)(?<!\s)_(?![^\W_])"),
    re.compile(r"(?<!\w)__([^_]++)__(?!\w)"),
    re.compile(r"\[([^\[\]]++)\]\(https?:[^\s()\[]*+\)"),
)
_TAGS = re.compile(r"</?(?:b|i|u|em|strong|p|br) ?/?>", re.I)
_QUOTED = re.compile(r"[\"“„«]([^\"“”„«»]++)[\"”“»]|[‘']([^‘’']++)[’']")


class Style(NamedTuple):
    heading: bool = False
    bullet: str = ""
    """Its mark; "1" for any number and "a" for any letter."""
    indent: int = 0
    bold: bool = False


def undressed(line: str) -> tuple[Style, str]:
    text = line.strip()
    indent = len(line[: len(line) - len(line.lstrip())].expandtabs(4))
    if heading := _HEADING.match(text):
        text = text[heading.end() :].rstrip("#").rstrip()
    bullet, text = _without_bullet(text)
    bold = text.startswith(("**", "__", "<b>", "<strong>"))
    text = without_emphasis(text)
    if not bullet:
        bullet, text = _without_bullet(text)
    if not bullet and text.startswith("*") and text.count("*") == 1:
        bullet, text = "*", text[1:]
    return Style(bool(heading), bullet, indent, bold), text


def has_bullet(line: str) -> bool:
    return _BULLET.match(line.lstrip()) is not None


def without_emphasis(text: str) -> str:
    if "*" in text or "_" in text or "](" in text:
        for pattern in _EMPHASIS * 2:
            text = pattern.sub(r"\1", text)
    return _TAGS.sub("", text).strip()


def unquoted(text: str) -> str:
    found = _QUOTED.fullmatch(text)
    return (found[1] or found[2]) if found else text


def mark_counted_lists(lines: list[Line]) -> None:
    """“A.” is an initial and “1 ” an amount, unless the next line counts on: then both are rewritten as “a)”."""
    found = [(line, _COUNTER.match(line.text)) for line in lines]
    for (line, mark), (after, next_mark) in pairwise(found):
        if mark and next_mark and (mark[1], next_mark[1]) in _IN_ORDER:
            for each, its in ((line, mark), (after, next_mark)):
                each.text = f"{its.string[: its.start(1)]}a) {its.string[its.end() :]}"


def _without_bullet(text: str) -> tuple[str, str]:
    found = _BULLET.match(text)
    if not found or found.end() == len(text):
        return "", text
    return found["mark"] or ("1" if found["number"] else "a"), text[found.end() :]
