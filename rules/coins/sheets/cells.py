"""Cutting a line from a spreadsheet, a CSV file or a Markdown table into cells."""

import csv
import re

from rules.coins.sheets.lines import Line
from rules.coins.sheets.markup import without_emphasis
from rules.engine.limits import LIMITS

DELIMITERS = "\t|;,"
_OPEN_CELL = re.compile(r'(?:^|[\t;,])"(?:[^"]|"")*+$')
_CLOSES_CELL = re.compile(r'(?:[^"]|"")*+"(?:[\t;,]|$)')


def cells_of(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        cells = text.strip().removeprefix("|").removesuffix("|").split("|")
    else:
        try:
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:  # As in: "Lucky" Jack
            cells = text.split(delimiter)
    return [without_emphasis(cell) if cell else "" for cell in cells]


def with_whole_cells(lines: list[Line]) -> list[Line]:
    """Join the lines of a quoted cell that holds line breaks."""
    whole, at = [], 0
    while at < len(lines):
        line, end = lines[at], at
        while (closing := _closing(lines, end)) and closing - at <= 2 * LIMITS.max_facets:
            end = closing
        whole.append(Line(line.number, "\n".join(each.text for each in lines[at : end + 1]), line.is_apart))
        at = end + 1
    return whole


def _closing(lines: list[Line], at: int) -> int | None:
    text = lines[at].text
    opening = max(text.rfind(f'{delimiter}"') for delimiter in "\t;,")
    if '"' in text and _OPEN_CELL.match(text, max(opening, 0)):
        for later in range(at + 1, min(len(lines), at + 1 + LIMITS.max_facets)):
            if '"' in lines[later].text:
                return later if _CLOSES_CELL.match(lines[later].text) else None
    return None
