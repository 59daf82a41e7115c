"""Telling names from Facets by their neighbours. “Bex, 3” may be either: layout decides first, then the sums."""

from dataclasses import replace
from itertools import accumulate

from rules.coins.sheets.amounts import Amount
from rules.coins.sheets.entry import Entry, Kind
from rules.coins.sheets.party import Sheet
from rules.coins.sheets.phrases import split_owner
from rules.coins.sheets.report import Report, excerpt
from rules.engine.limits import LIMITS

_WITH_ENERGY = (Kind.FACET, Kind.NUMBERED)


class Grouping:
    def __init__(self, entries: list[Entry], report: Report) -> None:
        self.entries = entries
        self.report = report
        self.sheets: list[Sheet] = []
        self.sheet: Sheet | None = None
        self.rows: dict[str, Sheet] = {}

    def read(self) -> list[Sheet]:
        for at, entry in enumerate(self.entries):
            if entry.kind is Kind.NAME:
                self._name(entry, at)
            elif entry.kind is Kind.LEVEL:
                self._level(entry)
            elif entry.kind is Kind.BARE:
                self._bare(entry, self._run_after(at))
            elif entry.kind is Kind.NUMBERED:
                self._numbered(entry, self._run_after(at))
            elif entry.kind is Kind.FACET:
                self._facet_or_row(entry)
            else:
                self.report.skip(entry.line, entry.typed)
        return self.sheets

    def _run_after(self, at: int) -> list[Entry]:
        """What would be its Facets, if this entry were a name."""
        run: list[Entry] = []
        for entry in self.entries[at + 1 : at + 2 + LIMITS.max_facets]:
            if entry.style.heading and entry.kind is not Kind.FACET:
                break
            if entry.kind in _WITH_ENERGY:
                if run and entry.is_apart and not (len(run) > 1 and run[-1].is_apart) and not _spaced(run, entry):
                    break
                run.append(entry)
            elif entry.kind is Kind.NAME:
                return run or ([entry] if _is_item(entry, self.entries[at]) and not entry.is_row else [])
            elif entry.kind is Kind.BARE and not _is_item(entry, self.entries[at]):
                break
        return run

    def _start(self, head: Entry) -> None:
        known = self.rows.get(head.words) if head.is_row else None
        if known and (head.level is None or known.head.level in (None, head.level)):
            self.sheet = known
            known.head.level = known.head.level if head.level is None else head.level
            return
        self.sheet = Sheet(head)
        self.sheets.append(self.sheet)
        if head.is_row:
            self.rows[head.words] = self.sheet

    def _guess(self, entry: Entry, what: str) -> None:
        self.report.warn(entry.line, f"took {excerpt(entry.typed)} for {what}, which is a guess.")

    def _name(self, entry: Entry, at: int) -> None:
        sheet = self.sheet
        if sheet and entry.level is not None and not entry.is_row and _is_item(entry, sheet.head):
            run = self._run_after(at)
            if not run or run[0].style == entry.style:  # - Wizard, Level 3
                self._guess(entry, "a Facet")
                sheet.add(replace(entry, amount=Amount(entry.level)))
                return
        self._start(entry)

    def _level(self, entry: Entry) -> None:
        if self.sheet and self.sheet.head.level in (None, entry.level):
            self.sheet.head.level = entry.level
        else:
            self.report.skip(entry.line, entry.typed, "it is the level of no one who lacks one")

    def _bare(self, entry: Entry, run: list[Entry]) -> None:
        sheet = self.sheet
        if sheet and _is_item(entry, sheet.head) and not (run and _is_under(run[0], entry) and _is_vague(sheet)):
            sheet.add(entry)
        elif entry.style.heading:
            self._start(entry)
        elif not run or (sheet and _interrupts(entry, sheet, run)):
            self.report.skip(entry.line, entry.typed)
        else:
            if sheet and sheet.facets and not entry.is_apart and not (entry.style.bold or is_like_a_name(entry.words)):
                self._guess(entry, "a name")
            self._start(entry)

    def _numbered(self, entry: Entry, run: list[Entry]) -> None:
        sheet = self.sheet
        head = replace(entry, level=int(entry.number), is_row=entry.is_piece)
        if sheet and entry.is_piece and (entry.words, head.level) == (sheet.head.words, sheet.head.level) and run:
            return
        is_name, is_sure = _is_name(entry, sheet, run)
        if not is_sure:
            self._guess(entry, "a name and a level" if is_name else "a Facet")
        if is_name:
            self._start(head)
        elif sheet and _is_chatter(entry, sheet):
            self.report.skip(entry.line, entry.typed)
        else:
            self._facet_or_row(entry)

    def _facet_or_row(self, entry: Entry) -> None:
        sheet = self.sheet
        owned = None if entry.is_piece or not _may_be_row(entry, sheet) else _owned(entry, sheet)
        if owned:
            name, entry = owned
            if name.words not in self.rows:
                self._guess(name, "a name")
            self._start(replace(name, style=entry.style, is_piece=True))
        elif sheet and sheet.facets and entry.is_apart and not sheet.facets[-1].is_apart and sheet.room is None:
            self._guess(entry, f"another Facet of {excerpt(sheet.head.words)}")
        if self.sheet:
            self.sheet.add(entry)
        else:
            self.report.skip(entry.line, entry.typed, "no name comes before it")


def is_like_a_name(words: str) -> bool:
    parts = words.split()
    return len(parts) == 1 or (0 < len(parts) <= 6 and not parts[0][0].islower() and not parts[-1][0].islower())


def _spaced(run: list[Entry], entry: Entry) -> bool:
    """A blank line between every two lines parts nothing."""
    return run[0].is_apart and len(run) == 1 and entry.style == run[0].style


def _is_under(entry: Entry, head: Entry) -> bool:
    """Its layout sets it beneath the other."""
    own, above = entry.style, head.style
    if above.heading or (above.bold and not own.bold and not above.bullet):
        return not own.heading
    return own.indent > above.indent or (bool(own.bullet) and own.bullet != above.bullet and own.indent == above.indent)


def _is_item(entry: Entry, head: Entry) -> bool:
    return bool(entry.style.bullet) and not entry.style.heading and (_is_under(entry, head) or not head.style.bullet)


def _is_vague(sheet: Sheet) -> bool:
    """So far it is only some words, which may be the title of the whole list."""
    return sheet.head.kind is Kind.BARE and sheet.head.level is None and not sheet.facets


def _interrupts(entry: Entry, sheet: Sheet, run: list[Entry]) -> bool:
    """A remark between a name and Facets that its level is still waiting for."""
    if not sheet.facets and not entry.is_apart and sheet.head.kind is Kind.NAME:
        return True
    stands_as_a_name = sheet.facets and entry.is_apart and entry.words[:1].isupper() and is_like_a_name(entry.words)
    return sheet.room == sum(each.number for each in run) and not (entry.style.bold or stands_as_a_name)


def _is_chatter(entry: Entry, sheet: Sheet) -> bool:
    """“See you at 8”, after a sheet."""
    if not (entry.amount and entry.amount.is_loose and sheet.facets) or entry.style.bullet or (sheet.room or 0) > 0:
        return False
    return bool(sheet.facets[-1].style.bullet) or (entry.is_apart and sheet.room == 0)


def _may_be_row(entry: Entry, sheet: Sheet | None) -> bool:
    if entry.typed == entry.words or sheet is None:
        return sheet is None
    if sheet.head.line == entry.line or (sheet.room or 0) > 0 or (entry.style.bullet and _is_under(entry, sheet.head)):
        return False
    return sheet.head.is_row or (entry.is_apart and bool(sheet.facets) and not sheet.facets[-1].is_apart)


def _owned(entry: Entry, sheet: Sheet | None) -> tuple[Entry, Entry] | None:
    if entry.is_row:
        return None
    return split_owner(entry, at_comma=not entry.style.bullet and (sheet is None or sheet.head.is_piece))


def _is_name(entry: Entry, sheet: Sheet | None, run: list[Entry]) -> tuple[bool, bool]:
    """Whether words and a number are a name and its level, and whether that is sure."""
    if entry.style.heading:
        return True, True
    if not run:
        return False, True
    sums = list(accumulate(each.number for each in run))
    adds_up, leads = entry.number in sums, _is_under(run[0], entry)
    if not (adds_up or leads) and _may_be_row(entry, sheet) and _owned(entry, sheet) and _owned(run[0], sheet):
        return False, True
    if sheet is None:
        return leads or adds_up or not entry.style.bullet, True
    if _is_item(entry, sheet.head):
        is_name = leads and adds_up and _is_vague(sheet)
        return is_name, not is_name
    if leads and (adds_up or entry.is_apart or sheet.facets):
        return True, True
    if not sheet.facets:
        if _is_vague(sheet) and (entry.is_apart or sheet.head.style.heading) and entry.number == sums[-1]:
            return len(run) > 1, False
        return False, True
    if sheet.room is not None and entry.number <= sheet.room:
        return False, True
    last = sheet.facets[-1]
    if _is_under(last, entry) or (entry.is_apart and not run[0].is_apart and (adds_up or not last.is_apart)):
        return True, True
    if sheet.room is not None and (adds_up or (entry.is_piece and last.line != entry.line and sheet.head.is_row)):
        return True, adds_up and sheet.room == 0 and sheet.head.kind is Kind.NUMBERED
    return False, True
