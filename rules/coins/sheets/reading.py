"""Reading sheets as people type or paste them. Whatever is skipped or guessed at gets a warning."""

from rules.coins.sheets.cells import with_whole_cells
from rules.coins.sheets.chat import without_chat
from rules.coins.sheets.entry import Entry, Kind
from rules.coins.sheets.grouping import Grouping
from rules.coins.sheets.joining import joined
from rules.coins.sheets.lines import Line, lines_of, most_lines
from rules.coins.sheets.markup import mark_counted_lists
from rules.coins.sheets.party import characters_from
from rules.coins.sheets.phrases import entries_in
from rules.coins.sheets.report import Report
from rules.coins.sheets.rows import Rows
from rules.engine.things import Json


def read_sheets(text: str) -> Json:
    """`characters`, each of which `create_character` accepts, and `warnings`, each of which names its line."""
    report = Report()
    lines = with_whole_cells(without_chat(lines_of(text, report), report))
    mark_counted_lists(lines)
    sheets = Grouping(joined(_entries(lines, report)), report).read()
    return {"characters": characters_from(sheets, report), "warnings": report.sentences()}


def _entries(lines: list[Line], report: Report) -> list[Entry]:
    entries: list[Entry] = []
    rows, room = Rows(report), most_lines()
    for line in lines:
        if room <= 0:
            report.stop(line.number, "there is too much text for one paste")
            break
        found = rows.entries_in(line)
        found = entries_in(line) if found is None else found
        # A long row gives its name again with each Facet.
        room -= sum(not (each.is_row and each.kind is Kind.NAME) for each in found)
        entries += found
    return entries
