"""What a row of cells says: long (a Facet a row) or wide (a character a row), under a header or with none."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from rules.coins.sheets.amounts import amount_alone, is_number, split_level, trimmed
from rules.coins.sheets.cells import DELIMITERS, cells_of
from rules.coins.sheets.entry import Entry, Kind
from rules.coins.sheets.labels import Label, label_of
from rules.coins.sheets.lines import Line
from rules.coins.sheets.markup import has_bullet, undressed
from rules.coins.sheets.phrases import entries_in, facets_in
from rules.coins.sheets.report import Report, excerpt

# People put a space after a comma, and spreadsheets do not.
_TIGHT = {delimiter: re.compile(rf'{delimiter}(?! )(?!$)|^"[^"]++"{delimiter}') for delimiter in ";,"}
_DECIMAL_COMMA = re.compile(r"(\d{1,9}),(\d{1,2})")
_MOST_CELLS = 500


@dataclass(frozen=True)
class Header:
    delimiter: str
    width: int
    name: int | None
    level: int | None
    facets: list[tuple[int, int | None]]
    """The column of each title, and of its Energy."""


class Rows:
    """Reads lines in order, and remembers the header that they are under."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.header: Header | None = None

    def entries_in(self, line: Line) -> list[Entry] | None:
        """None, if the line is no row."""
        present = [each for each in DELIMITERS if 0 < line.text.count(each) <= _MOST_CELLS]
        if line.text.startswith("#") and not line.text[1:2].strip(" #") and line.text[1:2] != "\t":
            present = []
        split = {delimiter: cells_of(line.text, delimiter) for delimiter in present}
        for delimiter, cells in split.items():
            if header := self._header(line.number, cells, delimiter):
                self.header = header
                return []
        if self.header and (cells := split.get(self.header.delimiter, [])):
            is_typed = self.header.delimiter in ",;" and not _TIGHT[self.header.delimiter].search(line.text)
            if is_typed and (has_bullet(line.text) or (line.is_apart and len(cells) != self.header.width)):
                self.header = None
            elif not any(cells[self.header.width :]):
                return _under(self.header, line.number, cells)
            else:
                self.report.warn(line.number, "this row has more cells than its header, so check how it was read.")
                return _headless(line, cells, self.report)
        for delimiter, cells in split.items():
            if _is_row(line.text, delimiter, cells):
                return _headless(line, cells, self.report)
        return None

    def _header(self, line: int, cells: list[str], delimiter: str) -> Header | None:
        labels = [label_of(cell) or label_of(cell.partition("(")[0]) if cell else None for cell in cells]
        if sum(label is not None for label in labels) < 2 or any(map(is_number, cells)):
            return None
        names, levels, titles, energies, fulls = (
            [at for at, label in enumerate(labels) if label is wanted]
            for wanted in (Label.NAME, Label.LEVEL, Label.FACET, Label.ENERGY, Label.FULL)
        )
        if not titles and len(names) == 2:  # Character, Name, Energy
            titles = [names.pop()]
        if not titles:
            return None
        names = names or [at for at, cell in enumerate(cells) if cell.lower() == "player"]
        names.sort(key=lambda at: cells[at].lower() == "name")
        amounts = (fulls if len(fulls) >= len(titles) else energies)[: len(titles)]
        used = {*names[:1], *levels[:1], *titles, *amounts}
        if unused := [cell or "unnamed" for at, cell in enumerate(cells) if at not in used and cell]:
            self.report.warn(line, f"skipped the columns that a sheet has no place for: {excerpt(', '.join(unused))}.")
        width = max(at for at, cell in enumerate(cells) if cell) + 1
        facets = [(title, amounts[at] if at < len(amounts) else None) for at, title in enumerate(titles)]
        unnamed = [(at, None) for at, cell in enumerate(cells[:width]) if not cell]
        return Header(delimiter, width, next(iter(names), None), next(iter(levels), None), facets + unnamed)


def _is_row(text: str, delimiter: str, cells: list[str]) -> bool:
    if delimiter == "|":
        return text.lstrip().startswith("|") or any(map(amount_alone, cells))
    if has_bullet(text):
        return False
    return delimiter == "\t" or bool(_TIGHT[delimiter].search(text.strip()) and (len(cells) > 2 or '"' in text))


def _under(header: Header, line: int, cells: list[str]) -> list[Entry]:
    row = defaultdict[int | None, str](str, enumerate(cells))
    name, level = row[header.name], row[header.level]
    if name.lower() in ("total", "totals", "sum") and not row[header.facets[0][0]]:
        return [Entry(line, Kind.NOTE, " ".join(cells))]
    entries = _head(line, name, level)
    for title, energy in header.facets:
        entries += _facet(line, row[title], row[energy])
    return entries


def _head(line: int, name: str, level: str) -> list[Entry]:
    amount, labelled = amount_alone(_DECIMAL_COMMA.sub(r"\1.\2", level)), split_level(level)
    number = int(amount.full) if amount and amount.full % 1 == 0 else labelled[1] if labelled else None
    notes = [Entry(line, Kind.NOTE, level)] if level and number is None else []
    if not name:
        return notes if number is None else [Entry(line, Kind.LEVEL, level, level=number)]
    if number is None and (inside := split_level(name)) and inside[0]:
        name, number = inside
    return [Entry(line, Kind.NAME, name, trimmed(name), level=number, is_row=True), *notes]


def _facet(line: int, title: str, energy: str) -> list[Entry]:
    if not energy:
        return [entry for part in title.split("\n") if part.strip() for entry in facets_in(line, undressed(part)[1])]
    amount = amount_alone(_DECIMAL_COMMA.sub(r"\1.\2", energy))
    if title and amount:
        return [Entry(line, Kind.FACET, f"{title}, {energy}", title, amount, is_row=True)]
    return [Entry(line, Kind.NOTE, f"{title} {energy}")]


def _headless(line: Line, cells: list[str], report: Report) -> list[Entry]:
    filled = [cell for cell in cells if cell]
    if len(filled) > 2 and filled[0].isdecimal() and not is_number(filled[1]) and is_number(filled[-1]):
        return [Entry(line.number, Kind.NOTE, filled[0]), *_headless(line, filled[1:], report)]
    if len(filled) > 1 and not is_number(filled[0]) and label_of(filled[0]) is None:
        is_continued = not cells[0] and len(filled) > 2 and is_number(filled[1]) and not split_level(filled[1])
        has_level = is_number(filled[1]) and not is_continued
        facets = _run_of_facets(line.number, filled[0 if is_continued else 1 + has_level :])
        if any(entry.kind is Kind.FACET for entry in facets) and not (is_continued and len(filled) == 4):
            return facets if is_continued else _head(line.number, filled[0], filled[1] if has_level else "") + facets
        if is_continued and len(filled) == 4:  # An empty first column, or a name left out: the numbers must tell.
            first, second = _facet(line.number, *filled[:2]), _facet(line.number, *filled[2:])
            return [_as_piece(each) for each in first + second]
    indent = "\t" * next((at for at, cell in enumerate(cells) if cell), 0)
    if len(filled) > 1 and label_of(filled[0]):
        indent, filled = f"{indent}{filled[0].rstrip(':')}: ", filled[1:]
    if sum(not is_number(cell) for cell in filled) > 1:
        report.warn(line.number, "these cells are not a name, titles and Energy, so they were read as one line.")
    return entries_in(replace(line, text=indent + ", ".join(cell.rstrip(",:") for cell in filled)))


def _as_piece(entry: Entry) -> Entry:
    return replace(entry, kind=Kind.NUMBERED, is_piece=True) if entry.kind is Kind.FACET else entry


def _run_of_facets(line: int, cells: list[str]) -> list[Entry]:
    entries, at = [], 0
    while at < len(cells):
        is_pair = at + 1 < len(cells) and not is_number(cells[at]) and amount_alone(cells[at + 1]) is not None
        entries += _facet(line, cells[at], cells[at + 1] if is_pair else "")
        at += 2 if is_pair else 1
    return entries
