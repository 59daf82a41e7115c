"""Joining what was typed over two lines, and setting remarks aside, before names are told from Facets."""

from dataclasses import replace

from rules.coins.sheets.entry import Entry, Kind
from rules.coins.sheets.grouping import is_like_a_name


def joined(entries: list[Entry]) -> list[Entry]:
    result: list[Entry] = []
    for entry in entries:
        last = result[-1] if result else None
        if last and last.kind is Kind.BARE and entry.kind is Kind.LEVEL and _may_take_level(last):
            last.kind, last.level = Kind.NAME, entry.level
        elif last and last.kind is Kind.BARE and entry.kind is Kind.NUMBER:
            result[-1] = replace(last, kind=Kind.NUMBERED, typed=f"{last.typed} {entry.typed}", amount=entry.amount)
        else:
            result.append(entry)
    for at, entry in enumerate(result):
        if entry.kind is Kind.BARE and _is_remark(entry, result[at - 1] if at else None):
            entry.kind = Kind.NOTE
    return result


def _may_take_level(entry: Entry) -> bool:
    return is_like_a_name(entry.words) or entry.is_apart or entry.style.heading


def _is_remark(entry: Entry, last: Entry | None) -> bool:
    if entry.style.heading or entry.style.bullet or entry.style.bold or is_like_a_name(entry.words):
        return False
    words = entry.words.count(" ") + 1
    if words > 10 or (words > 3 and entry.words.endswith((".", "!", "?"))):
        return True
    is_after_name = last is not None and last.kind is Kind.BARE and is_like_a_name(last.words)
    return is_after_name and not entry.is_apart
