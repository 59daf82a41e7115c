"""What one typed line says."""

import re
from dataclasses import replace

from rules.coins.sheets.amounts import (
    DOT,
    LEVEL,
    UNIT,
    amount_alone,
    is_number,
    split_amount,
    split_inner_level,
    split_level,
    trimmed,
)
from rules.coins.sheets.entry import Entry, Kind
from rules.coins.sheets.labels import Label, label_of, split_label
from rules.coins.sheets.lines import Line
from rules.coins.sheets.markup import Style, undressed

_STRUCK = re.compile(r"~~[^~]++~~")
_ASIDE = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|(?://|<!--|https?:).*+")
_AFTER_AMOUNT = re.compile(
    rf"(?:{LEVEL}[)\]]?(?=:)|\d(?: ?{UNIT}\b)?[)\]）]?|{DOT})"
    r"(?P<cut> {0,3}[;|·；，、] {0,3}|,(?!\d) {0,3}(?:and )?|\. |(?(level): ?|(?!))| {1,3}(?:[-–—/•*+&]|and) {1,3})",
    re.I,
)
_REMARK = re.compile(rf"(?:\d(?: ?{UNIT}\b)?[)\]]?|{DOT})(?P<cut>:? )(?=\(|//|#|[^\W\d])", re.I)
_OWNER = re.compile(r"[:：]\s?| [-–—|] |; ")
_SECTIONS = {"facets", "traits", "aspects"}
_MOST_PIECES = 500


def entries_in(line: Line) -> list[Entry]:
    struck = [Entry(line.number, Kind.NOTE, each) for each in _STRUCK.findall(line.text)[:_MOST_PIECES]]
    style, text = undressed(_STRUCK.sub("", line.text))
    is_empty = struck and not any(letter.isalpha() for letter in text)
    entries = struck if is_empty else _labelled(line.number, text, style) + struck
    for at, entry in enumerate(entries):
        # The first piece stands where the line does, and the rest beneath it.
        entry.style = style if at == 0 else style._replace(heading=False, bold=False)
        entry.is_apart = line.is_apart and at == 0
    return entries


def split_owner(entry: Entry, *, at_comma: bool = False) -> tuple[Entry, Entry] | None:
    """“Bex: Getaway driver, 3” as a name and a Facet."""
    found = _OWNER.search(entry.words) or (re.search(", ", entry.words) if at_comma else None)
    if not found or not found.start() or found.end() == len(entry.words):
        return None
    name = _as_name(entry.line, entry.words[: found.start()])
    name.is_row = True
    return name, replace(entry, kind=Kind.FACET, words=entry.words[found.end() :])


def facets_in(line: int, text: str) -> list[Entry]:
    """Text that is known to list Facets."""
    entries = _pieces(line, text) or _with_remark(_phrase(line, text))
    for entry in entries:
        if entry.kind is Kind.NUMBERED:
            entry.kind = Kind.FACET
        elif entry.kind is not Kind.FACET:
            entry.kind = Kind.NOTE
    return entries


def _labelled(line: int, text: str, style: Style) -> list[Entry]:
    label, rest = split_label(text)
    if text.rstrip(":： ").lower() in _SECTIONS:
        return []
    if label is Label.NAME and rest and not amount_alone(rest):
        first, *others = _unlabelled(line, rest, style)
        return [first if first.kind is Kind.NAME else _as_name(line, first.typed), *others]
    if label is Label.FACET and rest and not amount_alone(rest):
        entries = facets_in(line, rest)
        return entries if entries[0].kind is Kind.FACET else [Entry(line, Kind.BARE, rest, rest)]
    if label is Label.LEVEL and (amount := amount_alone(rest)):
        return [Entry(line, Kind.LEVEL, text, level=int(amount.full))]
    if label is Label.OTHER and not (style.bullet and _phrase(line, text).kind is Kind.FACET):
        return [Entry(line, Kind.NOTE, text)]
    return _unlabelled(line, text, style)


def _as_name(line: int, text: str) -> Entry:
    entry = _phrase(line, text)
    if entry.kind is Kind.NUMBERED and entry.amount and not entry.amount.is_loose:
        entry.level = int(entry.number)
    elif entry.kind is not Kind.NAME:
        entry.words = trimmed(text)
    return Entry(line, Kind.NAME, text, entry.words, level=entry.level)


def _unlabelled(line: int, text: str, style: Style) -> list[Entry]:
    whole = _phrase(line, text)
    if whole.kind in (Kind.NOTE, Kind.LEVEL, Kind.NUMBER):
        return [whole]
    pieces = _pieces(line, text)
    if not pieces:
        return _with_remark(whole)
    first = pieces[0]
    if first.kind is Kind.NAME:
        first.is_row = True
    elif first.kind is not Kind.LEVEL and (owned := split_owner(first)):
        return [*owned, *pieces[1:]]
    elif style.bullet and whole.amount and first.amount and first.amount.is_loose and not _is_a_list(pieces):
        return [whole]
    return pieces


def _is_a_list(pieces: list[Entry]) -> bool:
    """“Knife 2, rope 1” is; “Room 101, top floor, 2” is not."""
    return all(piece.amount and piece.amount.is_loose for piece in pieces)


def _phrase(line: int, text: str) -> Entry:
    if levelled := split_level(text):
        words, level = levelled
        return Entry(line, Kind.NAME if words else Kind.LEVEL, text, words, level=level)
    if amount := amount_alone(text):
        return Entry(line, Kind.NUMBER, text, amount=amount)
    if _ASIDE.fullmatch(text):
        return Entry(line, Kind.NOTE, text)
    if numbered := split_amount(text):
        words, amount = numbered
        return Entry(line, Kind.FACET if amount.is_energy else Kind.NUMBERED, text, words, amount)
    return Entry(line, Kind.BARE, text, trimmed(text))


def _pieces(line: int, text: str) -> list[Entry]:
    """A line cut after each amount or level, if it lists several things; otherwise nothing."""
    spans, start = [], 0
    for found in _AFTER_AMOUNT.finditer(text):
        spans.append((start, found.start("cut")))
        start = found.end()
        if len(spans) > _MOST_PIECES:
            return [Entry(line, Kind.NOTE, text)]
    if not spans or start == len(text) == spans[0][1]:
        return []
    joined: list[tuple[int, int]] = []
    for begin, end in [*spans, (start, len(text))]:
        # In “Squadron 9, 3”, “Agent 47, L3” and “3 - Pilot”, one side of the cut is no whole thing.
        if joined and (is_number(text[begin:end].strip(". ")) or amount_alone(text[slice(*joined[-1])])):
            joined[-1] = (joined[-1][0], end)
        elif text[begin:end].strip():
            joined.append((begin, end))
    if len(joined) < 2:
        return []
    pieces = [_piece(line, text[begin:end].strip()) for begin, end in joined]
    if pieces[-1].kind is Kind.BARE:
        if pieces[0].kind is Kind.LEVEL and len(pieces) == 2:
            return [Entry(line, Kind.NAME, text, pieces[1].words, level=pieces[0].level)]
        if len(pieces) == 2 and pieces[0].amount and pieces[0].amount.is_loose:
            return []
        pieces[-1].kind = Kind.NOTE
    return [] if any(piece.kind is Kind.BARE for piece in pieces) else pieces


def _piece(line: int, text: str) -> Entry:
    label, rest = split_label(text)
    is_labelled = label in (Label.FACET, Label.NAME) and not amount_alone(rest)
    entry = _phrase(line, rest if is_labelled else text)
    entry.is_piece = True
    return entry


def _with_remark(whole: Entry) -> list[Entry]:
    """“Wren, Level 5 rogue” and “Pilot, 3 (rusty)”: the number is there, but something follows it."""
    line, text = whole.line, whole.typed
    if whole.kind is not Kind.BARE:
        return [whole]
    if inner := split_inner_level(text):
        before, level, after = inner
        name = Entry(line, Kind.NAME, text, before or after, level=level)
        return [name, Entry(line, Kind.NOTE, after)] if before and after else [name]
    for found, _ in zip(_REMARK.finditer(text), range(3), strict=False):
        first, rest = _phrase(line, text[: found.start("cut")]), text[found.end() :]
        if first.amount and first.words and not first.amount.is_loose and not label_of(first.words):
            return [first, Entry(line, Kind.NOTE, rest)]
    return [whole]
