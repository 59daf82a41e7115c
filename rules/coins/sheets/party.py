"""The characters read so far, held to what the table accepts."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from rules.coins.sheets.amounts import FILLED, Amount
from rules.coins.sheets.entry import Entry, Kind
from rules.coins.sheets.literals import revealed
from rules.coins.sheets.markup import unquoted
from rules.coins.sheets.report import Report, excerpt
from rules.engine.fields import Name
from rules.engine.limits import LIMITS
from rules.engine.things import Json

_NAME: TypeAdapter[str] = TypeAdapter(Name)


@dataclass
class Sheet:
    head: Entry
    facets: list[Entry] = field(default_factory=list)
    """Some may have no amount."""
    total: float = 0

    def add(self, facet: Entry) -> None:
        self.facets.append(facet)
        self.total += facet.number

    @property
    def room(self) -> float | None:
        """How much of its stated level its Facets have yet to account for."""
        return None if self.head.level is None else self.head.level - self.total


def characters_from(sheets: list[Sheet], report: Report) -> list[Json]:
    characters: list[Json] = []
    seen: dict[str, int] = {}
    for sheet in sheets:
        if not (character := _character(sheet, report)):
            continue
        line, name = sheet.head.line, character["name"]
        if len(characters) == LIMITS.max_of_a_kind:
            report.stop(line, f"a table holds at most {LIMITS.max_of_a_kind} characters")
            break
        if name in seen:
            report.warn(line, f"{excerpt(name)} is also on line {seen[name]}, and both are kept.")
        seen.setdefault(name, line)
        characters.append(character)
    return characters


def _character(sheet: Sheet, report: Report) -> Json | None:
    head = sheet.head
    if head.amount and head.amount.is_loose and sheet.room:
        report.warn(head.line, f"took the number in {excerpt(head.typed)} for part of the name, not a level.")
        head.words, head.level = head.typed, None
    _supply_missing(sheet, report)
    facets = _facets(sheet, report)
    if not facets:
        report.skip(head.line, head.typed, "no Facet with Energy follows it")
        return None
    if not (name := _accepted(head, "a name", report)):
        for facet in sheet.facets:
            report.skip(facet.line, facet.typed, "its character was skipped")
        return None
    level = sum(facet["energy"] for facet in facets)
    if head.level not in (None, level):
        said = f"{excerpt(name)} is said to be level {head.level}"
        report.warn(head.line, f"{said}, but the Facets add up to {level}, so the level is {level}.")
    return {"name": name, "level": level, "facets": facets}


def _supply_missing(sheet: Sheet, report: Report) -> None:
    """A Facet with no Energy gets some only where the rest of the sheet leaves one answer."""
    if any(facet.amount and facet.amount.is_dots for facet in sheet.facets):
        for facet in sheet.facets:
            if not facet.amount and facet.style.bullet and facet.style.bullet[0] in FILLED:
                facet.amount = Amount(1, 1, is_dots=True)
                sheet.total += 1
    missing = [facet for facet in sheet.facets if not facet.amount]
    room = sheet.room or 0
    if missing and room > 0 and len(missing) in (1, room):
        for facet in missing:
            facet.amount = Amount(room / len(missing))
            report.warn(facet.line, f"{excerpt(facet.words)} has no Energy, so it got {facet.number:g} from the level.")
        sheet.total += room


def _facets(sheet: Sheet, report: Report) -> list[Json]:
    amounts = [facet.amount for facet in sheet.facets if facet.amount]
    is_confirmed = sheet.room == 0
    all_loose = all(amount.is_loose for amount in amounts)
    # ●●○○○ is also how people draw a rating of 2, and a level that agrees settles it.
    is_rating = sheet.head.level == sum((each.left or 0) if each.is_dots else each.full for each in amounts)
    facets: list[Json] = []
    for facet in sheet.facets:
        if not (amount := facet.amount):
            report.skip(facet.line, facet.typed, "it has no Energy")
            continue
        energy = (amount.left or 0) if amount.is_dots and is_rating else amount.full
        if energy % 1 or not 1 <= energy <= LIMITS.max_energy:
            report.skip(facet.line, facet.typed, f"Energy is a whole number from 1 to {LIMITS.max_energy}")
        elif len(facets) == LIMITS.max_facets:
            report.skip(facet.line, facet.typed, f"a character has at most {LIMITS.max_facets} Facets")
        elif title := _accepted(facet, "a title", report):
            facets.append({"title": title, "energy": int(energy)})
            reading = f"read {excerpt(facet.typed)} as {excerpt(title)} with {energy:g} Energy"
            is_guess = amount.is_doubtful or (amount.is_loose and not all_loose) or _is_cut_by_guess(sheet, facet)
            if amount.left not in (None, amount.full):
                why = "as the level says" if energy != amount.full else "since a new character starts full"
                report.warn(facet.line, f"{reading}, {why}.")
            elif is_guess and not is_confirmed:
                report.warn(facet.line, f"{reading}, which is a guess.")
    return facets


def _is_cut_by_guess(sheet: Sheet, facet: Entry) -> bool:
    """“Apollo 13, seat 2” may be one title or two Facets, unless the line began with a name."""
    return facet.is_piece and facet.kind is Kind.NUMBERED and not sheet.head.is_row


def _accepted(entry: Entry, noun: str, report: Report) -> str | None:
    try:
        return _NAME.validate_python(revealed(unquoted(entry.words.strip())))
    except ValidationError as error:
        report.skip(entry.line, entry.typed, f"{noun} {error.errors()[0]['msg'].removeprefix('Value error, ')}")
        return None
