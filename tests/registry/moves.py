"""Random arguments for any command, read off its schema: mostly such as a person at the table might send."""

from itertools import count
from typing import get_args, get_origin

from rules.engine.things import Ref
from tests.registry.schemas import is_text, schema_of, without_null

MARKUP = """"'></textarea></title><x-planted x-planted=1>&lt;{{7*7}}"""
"""Ends every text. If it ever becomes an element or an attribute, some template has not escaped it."""


class Mover:
    """While it makes up arguments, `named` holds the things that the earlier ones name."""

    def __init__(self, random, theme):
        self.random, self.theme = random, theme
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
                given = [(key, each) for key, each in fields if key in required or self._is_given(key)]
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
        if not is_text(schema):
            return self._id(name)
        choices = self._for(self.theme.texts, name)
        return random.choice(choices(self) or [self.text()]) if choices else self.text()

    def _for(self, hints, name, default=None):
        return hints.get((self.command.name, name), hints.get(name, default))

    def _is_given(self, name):
        return self.random.random() < self._for(self.theme.odds, name, 0.35)

    def _id(self, name):
        random, field = self.random, self.command.schema.model_fields.get(name)
        if kind := field and _kind_in(field.annotation):
            things = self.table.state.all(kind)
            if random.random() < 0.85:
                things = list(filter(self._for(self.theme.apt, name, bool), things))
                things = [thing for thing in things if thing not in self.named] or things
            if not things:
                return None if random.random() < 0.9 else "gone"
            # Often what is newest, so that what is begun gets finished.
            self.named.append(things[-1] if random.random() < 0.5 else random.choice(things))
            return self.named[-1].key
        choices = self._for(self.theme.ids, name)
        assert choices, f"Say in a theme’s `ids` what {self.command.name}’s {name} may be."
        return random.choice(choices(self) or ["gone"])


def _kind_in(annotation):
    """The kind of thing that a `Ref` names, however deep in lists and unions it lies."""
    if get_origin(annotation) is Ref:
        return get_args(annotation)[0]
    return next(filter(None, map(_kind_in, get_args(annotation))), None)
