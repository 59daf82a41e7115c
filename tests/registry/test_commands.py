"""What holds for every command of every game."""

import json
import re
from dataclasses import replace

import pytest

from campaigns.models import LogEntry
from campaigns.table import NoSeat, load_table
from rules.engine.chance import Chance
from rules.engine.refusals import BadInput, Forbidden, NeedsFaces
from rules.games import GAMES
from tables.path import TABLE_COMMANDS, commands_of, perform
from tests.registry.examples import examples_for
from tests.registry.schemas import schema_of, without_null
from tests.support.sitters import every_row

KEYWORDS = {
    *("type", "title", "description", "default", "enum", "const", "minimum", "maximum", "minLength", "maxLength"),
    *("pattern", "items", "prefixItems", "minItems", "maxItems", "properties", "required", "additionalProperties"),
}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_examples_are_those_of_the_registry(game, scenes):
    assert set(examples_for(game, scenes[game.name][0])) == set(commands_of(game))
    assert not set(game.commands) & set(TABLE_COMMANDS)


def test_each_wrong_role_is_refused(example):
    seats, before = example.sender.table.seats, every_row()
    wrong = [each for each in example.scene.sitters if seats[each.key].role not in example.command.who]
    assert example.scene.display in wrong
    # What one player's example names is theirs, so another player is as wrong for it as a spectator.
    named = [thing for thing in example.sender.table.state.everything() if thing.key in example.args.values()]
    if named and example.sender in (example.scene.ann, example.scene.bo):
        wrong.append(example.scene.newcomer)
    for sitter in wrong:
        with pytest.raises(Forbidden):
            sitter.send(example.command.name, example.args)
    assert every_row() == before


def test_a_repeated_id_applies_once(example):
    before = example.sender.table
    result = example.send("twice")
    once = every_row()
    after = load_table(before.id)
    assert replace(after, stamp=before.stamp, serial=before.serial) != before, "The example changes nothing."
    if after.deleted or example.sender.key not in after.seats:
        with pytest.raises(NoSeat):
            example.send("twice")
    else:
        assert json.dumps(example.send("twice")) == json.dumps(result)
    assert every_row() == once


def test_undo_restores_it_or_it_is_no_step(example):
    qm, before = example.scene.qm, example.sender.table
    example.send()
    if not example.command.undoable:
        assert set(load_table(before.id).steps) <= set(before.steps)
        return
    told = qm.table.last_sequence
    qm.do("undo", entry=qm.table.steps[-1].entry)
    after = load_table(before.id)
    assert (after.state, after.steps) == (before.state, before.steps)
    struck = LogEntry.objects.filter(campaign_id=before.id, struck=True).values_list("sequence", flat=True)
    assert sorted(struck) == list(range(before.last_sequence + 1, told + 1))


def test_what_it_leaves_in_memory_is_what_it_saved(example):
    shared = example.sender.table
    loaded = load_table(shared.id)
    kept = perform(example.sender.who, {"id": "1", "command": example.command.name, "args": example.args}).table
    assert replace(load_table(kept.id), serial=kept.serial) == kept
    assert replace(loaded, serial=shared.serial) == shared, "It changed a thing in place, under other readers."


def test_it_takes_faces_exactly_if_it_uses_chance(example, monkeypatch):
    draws, draw = [], Chance.draw
    monkeypatch.setattr(Chance, "draw", lambda *args: draws.append(args) or draw(*args))
    example.send()
    assert bool(draws) == ("faces" in example.command.schema.model_fields)


def test_real_faces_are_asked_for_counted_and_marked(example):
    qm, name, args = example.scene.qm, example.command.name, example.args
    if "faces" not in example.command.schema.model_fields:
        with pytest.raises(BadInput, match="no argument called “faces”"):
            example.send(faces="H")
        return
    with pytest.raises(NeedsFaces) as asked:
        qm.send(name, args | {"faces": ""})
    faces = asked.value.needs["choices"][-1][1]
    assert len(faces) == asked.value.needs["count"]
    with pytest.raises(BadInput, match="more than this needs"):
        qm.send(name, args | {"faces": faces + faces})
    with pytest.raises(Forbidden):
        example.scene.ann.send(name, args | {"faces": faces})
    told = qm.table.last_sequence
    qm.send(name, args | {"faces": faces})
    assert LogEntry.objects.filter(campaign_id=qm.table.id, sequence__gt=told, text__contains="entered").exists()
    assert qm.table.steps[-1].used_chance


def test_it_has_a_summary_and_a_valid_schema(example):
    assert re.fullmatch(r"[A-Z].{10,200}\.", example.command.summary)
    assert re.fullmatch(r"[a-z]+(_[a-z]+)*", example.command.name)
    _check_schema(json.loads(json.dumps(schema_of(example.command))))


def _check_schema(schema):
    schema, _ = without_null(schema)
    assert set(schema) <= KEYWORDS
    assert schema["type"] in ("object", "array", "string", "integer", "boolean")
    if schema["type"] == "object":
        assert schema["additionalProperties"] is False
        assert set(schema.get("required", ())) <= set(schema["properties"])
        parts = schema["properties"].values()
    else:
        parts = schema.get("prefixItems") or [schema["items"]] if schema["type"] == "array" else ()
    for part in parts:
        _check_schema(part)
