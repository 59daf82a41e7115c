"""Reading a command's JSON Schema."""

from functools import cache


@cache
def schema_of(command):
    """With each reference replaced by what it names."""
    schema = command.schema.model_json_schema()
    definitions = schema.pop("$defs", {})

    def inlined(part):
        if isinstance(part, list):
            return [inlined(each) for each in part]
        if not isinstance(part, dict):
            return part
        named = definitions[part["$ref"].removeprefix("#/$defs/")] if "$ref" in part else {}
        return {key: inlined(value) for key, value in (named | part).items() if key != "$ref"}

    return inlined(schema)


def without_null(schema):
    """The schema of a value that is given, and whether null may stand in for it."""
    if "anyOf" not in schema:
        return schema, False
    (given,) = (each for each in schema["anyOf"] if each != {"type": "null"})
    return given, True


def is_text(schema):
    """Typed by a person, as against an id or a choice."""
    return schema["type"] == "string" and "maxLength" in schema
