"""Who may know each planted marker. This states the rules of secrecy afresh, apart from the code that keeps them."""

import re

from rules.coins.characters.character import Character
from rules.coins.checks.check import Check
from rules.coins.checks.draft import Draft
from rules.common.bar import Bar

_MARKER = re.compile(r"MARK\d+X")
EVERYONE = "everyone"

SECRET_ARGUMENTS = {
    "create_bar": ("title", "empty_means", "full_means"),
    "edit_bar": ("title", "empty_means", "full_means"),
    "mark_bar": ("note",),
    "whisper": ("text",),
    "edit_character": ("private_notes",),
    "edit_draft": ("title",),
    "set_condition": ("label",),
    "call_check": ("conditions",),
}
"""What is typed into these is for QMs alone, until `Secrets.follow` finds a reason for someone else to know it."""


def markers_in(*texts):
    return set(_MARKER.findall(str(texts)))


class Secrets:
    def __init__(self):
        self.knowers = {}
        self.on_draft = {}

    def follow(self, name, args, sender, table):
        """After a command has worked."""
        for argument in SECRET_ARGUMENTS.get(name, ()):
            self.knowers |= {marker: set() for marker in markers_in(args.get(argument))}
        if name == "whisper":
            self._tell(args["text"], sender, args.get("to"))
        if name == "mark_bar" and _shows_marks(table.state.find(Bar, args["bar"])):
            self._tell(args.get("note"), EVERYONE)
        for bar in table.state.all(Bar):
            if bar.visibility != "qm" and not bar.after:
                self._tell(bar.title, EVERYONE)
            if _shows_marks(bar):
                self._tell([bar.empty_means, bar.full_means], EVERYONE)
        for character in table.state.all(Character):
            self._tell(character.private_notes, character.owner)
        for check in table.state.all(Check):
            self._tell(_open_parts(check), EVERYONE)
        self.on_draft = {}
        for draft in table.state.all(Draft):
            self.on_draft.setdefault(draft.seat, set()).update(markers_in(_open_parts(draft)))

    def leaked(self, text, seat=None, *, veiled=False):
        """The markers in a text that a seat may not know; with no seat, that the world may not."""
        if seat and seat.is_qm and not veiled:
            return set()
        found, reader = markers_in(text), {EVERYONE, seat.key} if seat and not veiled else {EVERYONE}
        # A veiled QM keeps their controls, and their own draft is one: all of it but its hidden reasons.
        if veiled:
            found -= self.on_draft.get(seat.key, set())
        return {marker for marker in found if marker in self.knowers and not self.knowers[marker] & reader}

    def _tell(self, text, *seats):
        for marker in markers_in(text) & self.knowers.keys():
            self.knowers[marker].update(seats)


def _shows_marks(bar):
    return bar.visibility == "public" and not bar.after


def _open_parts(check):
    return [check.title, *(condition.label for condition in check.conditions if not condition.secret)]


def is_purely_secret(name, args, before, after):
    """Whether a QM's command was one that players must not be able to notice at all."""
    bars = [{bar.key: _as_players_know(bar) for bar in table.state.all(Bar)} for table in (before, after)]
    if name in ("create_bar", "edit_bar", "mark_bar", "remove_bar"):
        was, now = ({key: known for key, known in each.items() if known} for each in bars)
        return was == now and not (name == "mark_bar" and _shows_marks(after.state.find(Bar, args["bar"])))
    return name in ("draft_check", "edit_draft", "set_condition", "discard_draft") or (
        name == "whisper" and not args.get("to")
    )


def _as_players_know(bar):
    if bar.visibility == "qm" or bar.after:
        return None
    return bar.title, _shows_marks(bar) and (bar.size, bar.marks, bar.counting, bar.empty_means, bar.full_means)
