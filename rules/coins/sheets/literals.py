"""Words to be taken exactly as typed: a Markdown code span, or a mark after a backslash.

While a line is taken apart, their bytes stand in it as lone surrogates, which no pattern matches and no input keeps.
"""

import re

_TICKS = re.compile(r"`+")
_ESCAPED = re.compile(r"\\([-*_#\[\]()~|.!>+])")
_HIDDEN = re.compile(r"[\ud800-\ud8ff]+")
_HIDE = {byte: 0xD800 + byte for byte in range(256)}
_SHOW = {hidden: byte for byte, hidden in _HIDE.items()}


def as_literal(text: str) -> str:
    fence = "`" * (max(map(len, _TICKS.findall(text)), default=0) + 1)
    pad = " " if "`" in text else ""
    return f"{fence}{pad}{text}{pad}{fence}"


def concealed(line: str) -> str:
    if "`" in line:
        line = _without_spans(line)
    return _ESCAPED.sub(lambda found: _hidden(found[1]), line)


def revealed(text: str) -> str:
    return _HIDDEN.sub(lambda found: found[0].translate(_SHOW).encode("latin-1").decode(errors="ignore"), text)


def _hidden(text: str) -> str:
    return text.encode().decode("latin-1").translate(_HIDE)


def _without_spans(line: str) -> str:
    runs = list(_TICKS.finditer(line))
    closers: dict[int, re.Match[str]] = {}
    later: dict[str, re.Match[str]] = {}
    for run in reversed(runs):
        if run[0] in later:
            closers[run.start()] = later[run[0]]
        later[run[0]] = run
    parts, done = [], 0
    for run in runs:
        if run.start() >= done and (closer := closers.get(run.start())):
            inside = line[run.end() : closer.start()].strip(" ")
            if run.start() == 0 and closer.end() == len(line):
                return inside  # A whole line set as code is only styled.
            # A number that ends the line is still its amount.
            is_amount = inside.isdecimal() and closer.end() == len(line)
            parts += [line[done : run.start()], inside if is_amount else _hidden(inside)]
            done = closer.end()
    return "".join(parts) + line[done:]
