"""Random arguments for any command, read off its schema: mostly such as a person at the table might send."""

from itertools import count
from typing import get_args, get_origin

from rules.coins.characters.facet import Holder
from rules.engine.things import Ref
from tables.undo import undoable_step
from tests.registry.schemas import is_text, schema_of, without_null

MARKUP = """"'></textarea></title><x-planted x-planted=1>&lt;{{7*7}}"""
"""Ends every text. If it ever becomes an element or an attribute, some template has not escaped it."""

APT = {
    ("burn", "check"): lambda check: check.is_open and check.facets,
    ("reopen_check", "check"): lambda check: not check.is_open,
    ("take_damage", "character"): lambda character: character.damage_owed,
    ("flip_against_loss", "character"): lambda character: character.state == "defeated",
    ("place_revival_coin", "character"): lambda character: character.is_choosing_revival_coin,
    ("mark_bar", "bar"): lambda bar: not (bar.after or bar.has_ended),
    "revives": lambda character: character.state == "defeated",
    "character": lambda character: character.is_standing,
    "check": lambda check: check.is_open,
}
"""What an argument mostly names, by command or in general. Without this, play would seldom get far."""
ODDS = {"was": 0.1, "used": 0.1, "faces": 0.15, "last_moment": 0.15, "revives": 0.6, "draft": 0.6, "visibility": 0.6}
"""How often an optional argument is given, where that is not usual."""


class Mover:
    def __init__(self, random):
        self.random = random
        self._numbers = count()

    def arguments(self, command, table, seat):
        self.command, self.table, self.seat, self.named = command, table, seat, []
        return self._value(command.name, schema_of(command))

    def text(self):
        """Each holds a marker of its own, by which it can be traced."""
        return f"MARK{next(self._numbers)}X{MARKUP}"

    def _value(self, name, schema):
        schema, may_be_null = without_null(schema)
        random = self.random
        if may_be_null and random.random() < 0.1:
            return None
        if "enum" in schema:
            return random.choice(schema["enum"])
        match schema["type"]:
            case "object":
                required, fields = schema.get("required", ()), schema["properties"].items()
                given = [
                    (key, each) for key, each in fields if key in required or random.random() < ODDS.get(key, 0.35)
                ]
                return {key: self._value(key, field) for key, field in given}
            case "array":
                items = schema.get("prefixItems") or [schema["items"]] * random.randint(1, 3)
                return [self._value(name, item) for item in items]
            case "boolean":
                return random.random() < 0.5
            case "integer":
                low, high = schema.get("minimum", -5), schema.get("maximum", 5)
                if random.random() < 0.03:
                    return random.choice([low, high])
                return max(low, min(high, random.choice([-2, -1, 0, 1, 1, 1, 2, 2, 3])))
        return self.text() if is_text(schema) else self._id(name)

    def _id(self, name):
        table, random = self.table, self.random
        if kind := self._kind(name):
            things = table.state.all(kind)
            if random.random() < 0.85:
                things = list(filter(APT.get((self.command.name, name), APT.get(name, bool)), things))
            if not things:
                return None if random.random() < 0.9 else "gone"
            # Often what is newest, so that what is begun gets finished.
            thing = things[-1] if random.random() < 0.5 else random.choice(things)
            self.named += [thing, table.state.lookup("character", getattr(thing, "character", None))]
            return thing.key
        step = undoable_step(table, self.seat)
        holder = next((thing for thing in self.named if isinstance(thing, Holder)), None)
        facets = [facet.key for facet in holder.facets] if holder else []
        choices = {
            "facet": facets,
            "facets": facets,
            "seat": list(table.seats),
            "to": list(table.seats),
            "entry": [step.entry] if step else [],
            "knock": [knock.key for knock in table.knocks],
            "character": [thing.key for thing in table.state.all(table.game.sheet_kind)],
            "faces": ["".join(random.choices("HT", k=random.randint(1, 3)))],
            "was": ["", "something older"],
        }
        assert name in choices, f"Say here what {self.command.name}’s {name} may be."
        return random.choice(choices[name] or ["gone"])

    def _kind(self, name):
        field = self.command.schema.model_fields.get(name)
        annotations = (field.annotation, *get_args(field.annotation)) if field else ()
        return next((get_args(each)[0] for each in annotations if get_origin(each) is Ref), None)
