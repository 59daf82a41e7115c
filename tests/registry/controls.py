"""The controls in rendered HTML, read as static/js/controls.js reads them."""

import json
from collections import Counter
from dataclasses import dataclass

from bs4 import BeautifulSoup


@dataclass(frozen=True)
class Control:
    command: str
    arguments: frozenset[str]


def parsed(html):
    return BeautifulSoup(html, "html.parser")


def controls_in(soup):
    return {Control(each["data-command"], _arguments(each)) for each in soup.find_all(attrs={"data-command": True})}


def _arguments(control):
    form = control if control.name == "form" else control.find_parent("form") if control.name == "option" else None
    fields = form.find_all(attrs={"name": True}) if form else [control] if control.has_attr("name") else []
    names = {*json.loads(control.get("data-args", "{}")), *(field["name"].split(".")[0] for field in fields)}
    return frozenset(names | ({"was"} if control.has_attr("data-guarded") else set()))


def check_controls(soup, commands, role):
    """Each control names a command that this role may use, all that it needs, and nothing that it does not take."""
    for control in controls_in(soup):
        assert control.command in commands, control
        command = commands[control.command]
        fields = command.schema.model_fields
        assert role in command.who, control
        assert {name for name, field in fields.items() if field.is_required()} <= control.arguments <= set(fields)


def repeated_ids(soup):
    return [name for name, times in Counter(each["id"] for each in soup.find_all(id=True)).items() if times > 1]
