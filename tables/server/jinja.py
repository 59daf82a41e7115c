"""The templates' environment: autoescaping, strict about undefined names, and a few helpers."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

import orjson
import segno
from jinja2 import Environment, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from rules.engine.words import count


def send(command: str, /, **arguments: Any) -> Markup:
    """The attributes that make a button, form or field a control for a command."""
    if not arguments:
        return Markup(f'data-command="{escape(command)}"')
    # In single quotes, so that JSON's own quotes need no escaping and pushes stay small.
    sent = str(escape(orjson.dumps(arguments).decode())).replace("&#34;", '"')
    return Markup(f"data-command=\"{escape(command)}\" data-args='{sent}'")


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="/static/vendor/lucide/icons.svg#{}"/></svg>').format(
        name
    )


def qr(text: str, label: str) -> Markup:
    svg = segno.make_qr(text, error="l").svg_inline(omitsize=True, border=3, svgclass=None, lineclass=None)
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(label, Markup(svg))


def environment(**options: Any) -> Environment:
    options |= {"autoescape": True, "undefined": StrictUndefined, "trim_blocks": True, "extensions": [Unindented]}
    env = Views(**options)
    env.globals.update(send=send, icon=icon, qr=qr, count=count)
    return env


class Views(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Views are dicts, so try the key first: Jinja's own order costs an exception for every lookup."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Ours never change, and Jinja's own chain of maps is walked for every macro that a panel imports."""
        return {**self.globals, **(d or {})}


class Unindented(Extension):
    """Indentation is for whoever reads the template; it would be a third of every push."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return "\n".join(line.lstrip() for line in source.splitlines())
