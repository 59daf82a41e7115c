"""Finding a level, or an amount of Energy, at either end of some words.

Every repeat is bounded, and a search looks only at the last few characters, so a long line costs no more than a short.
"""

import re
from dataclasses import dataclass, replace

FILLED = "●•◉⬤⚫★⭐■◆🪙"
EMPTY = "○◦◯⚪☆□◇"
DOT = f"[{FILLED}{EMPTY}]"
SEPARATORS = ",:;=|–—−-，：；、＝→·…\t"
LEVEL = r"(?:(?:level|lvl|lev|lv)\.?\s{0,3}[:=：]?\s{0,3}|l\.?)(?P<level>\d{1,9})"
UNIT = r"(?:energy|energies|coins?|points?|pts?|en|e|⚡|🪙)\ufe0f?"

_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_OPEN, _CLOSE = r"[(\[{（【]", r"[)\]}）】]"
_NUMBER = r"(?:(?P<left>\d{1,3})\s?(?:[/／]|out of|of)\s?)?(?P<number>\d{1,9}(?:\.\d{1,6})?)"
_AMOUNT = (
    rf"(?:(?P<before>(?:energy|coins|⚡|🪙)\ufe0f?\s{{0,2}}[:=：]?\s{{0,2}}[x×]?|[x×]\s?|(?<=[(\[])e)?\+?{_NUMBER}"
    rf"(?P<after>\s{{0,2}}(?:{UNIT}|[x×]))?|(?P<dots>{DOT}(?:[ \ufe0f]{{0,2}}{DOT}){{0,39}}\ufe0f?))"
)
_WRAPPED = rf"(?P<open>{_OPEN}\s?)?{_AMOUNT}(?(open)\s?{_CLOSE})"
_AT_END = re.compile(rf"(?:(?<![A-Za-zÀ-ӿ\d\ud800-\udfff/])(?<!\d\.)|(?={_OPEN}|×|{DOT})){_WRAPPED}$", re.I)
_AT_START = re.compile(
    rf"{_WRAPPED}(?P<gap>[,;](?: ?- |(?=[^\W\d]))|\s{{0,3}}[{re.escape(SEPARATORS)}]\s{{1,3}}|\s{{1,3}})", re.I
)
_ALONE = re.compile(rf"(?P<minus>[-−])?{_WRAPPED}", re.I)
_IN_WORDS = re.compile(rf"(?:[,:=(–—-]\s?({'|'.join(_WORDS)})|\s({'|'.join(_WORDS)})(?= {UNIT}))(?: {UNIT})?\)?$", re.I)
_RANK = rf"(?P<open>{_OPEN})?(?:{LEVEL}|(?P<nth>\d{{1,3}})(?:st|nd|rd|th)[ -]level)(?(open){_CLOSE})"
_LEVEL_AT_END = re.compile(rf"(?:(?<![\w'’])|(?={_OPEN})){_RANK}$", re.I)
_LEVEL_AT_START = re.compile(rf"{_RANK}(?=[\s:,])", re.I)
_LEVEL_WITHIN = re.compile(rf"(?<=[\s,(]){_RANK}(?=[\s:,])", re.I)
_MINUS = re.compile(r"(?:[,:=(]\s?[-−]|\s−)$")
_SECOND_NUMBER = re.compile(r"(?:\d[,:–-]|(?:[,:;=]|\s[-–—])\s?\d{1,3}\W{1,4}|\(\d{1,3}\)\W{1,4})$")
_TAIL = 32
_TAIL_OF_DOTS = 130


@dataclass(frozen=True, slots=True)
class Amount:
    full: float
    left: int | None = None
    """The 2 of “2/3” or ●●○."""
    is_energy: bool = False
    """Written in a way that no level is."""
    is_dots: bool = False
    is_loose: bool = False
    """Only a space sets it off, so it may belong to the words."""
    is_doubtful: bool = False


def amount_alone(text: str) -> Amount | None:
    found = _ALONE.fullmatch(text)
    if not found:
        return Amount(_WORDS.index(text.lower()) + 1) if text.lower() in _WORDS else None
    amount = _amount(found)
    return replace(amount, full=-amount.full) if found["minus"] else amount


def is_number(text: str) -> bool:
    """An amount or a level, and nothing else."""
    return bool(_ALONE.fullmatch(text) or _LEVEL_AT_END.match(text))


def split_amount(text: str) -> tuple[str, Amount] | None:
    """The words, and the amount that comes after or before them."""
    text = _without_stop(text)
    after, before = _amount_after(text), _amount_before(text)
    if not (after and before):
        return after or before
    if after[1].is_loose:
        return before[0], replace(before[1], is_doubtful=before[1].is_loose)
    if before[1].is_loose:
        return after
    # “1 - Pilot, 3” is a numbered list.
    words, amount = _amount_after(before[0]) or after
    return words, replace(amount, is_doubtful=True)


def split_level(text: str) -> tuple[str, int] | None:
    """The words before a level that ends the text. There may be none."""
    text = _without_stop(text)
    found = _LEVEL_AT_END.search(text, max(0, len(text) - _TAIL))
    return (trimmed(text[: found.start()]), _level(found)) if found else None


def split_inner_level(text: str) -> tuple[str, int, str] | None:
    """The words before and after a level that begins the text, or is inside it."""
    found = _LEVEL_AT_START.match(text) or _LEVEL_WITHIN.search(text, 0, 300)
    if not found:
        return None
    return trimmed(text[: found.start()].rstrip("(")), _level(found), text[found.end() :].lstrip(SEPARATORS + " ")


def trimmed(words: str) -> str:
    """Without the separator that led to a number. Four dots or more are a leader; three are the writer's."""
    words = words.rstrip(SEPARATORS + " \u3000")
    return words.rstrip(". ") if words.endswith("....") else words


def _without_stop(text: str) -> str:
    return text.rstrip(".,;:!。 \t\\")


def _level(found: re.Match[str]) -> int:
    return int(found["level"] or found["nth"])


def _amount(found: re.Match[str]) -> Amount:
    if dots := found["dots"]:
        filled, empty = (sum(dot in kind for dot in dots) for kind in (FILLED, EMPTY))
        return Amount(filled + empty, filled, is_energy=True, is_dots=True)
    left = int(found["left"]) if found["left"] else None
    return Amount(float(found["number"]), left, is_energy=bool(found["before"] or found["after"] or found["left"]))


def _amount_after(text: str) -> tuple[str, Amount] | None:
    has_dots = any(dot in FILLED + EMPTY for dot in text[-3:])
    start = max(0, len(text) - (_TAIL_OF_DOTS if has_dots else _TAIL))
    if found := _AT_END.search(text, start):
        lead, amount = text[: found.start()], _amount(found)
        if _MINUS.search(lead[-4:]):
            amount = replace(amount, full=-amount.full)
        is_loose = not (amount.is_energy or found["open"]) and (lead.rstrip(" #")[-1:].isalnum() or _is_joined(lead))
        is_doubtful = bool(_SECOND_NUMBER.search(lead[-12:]))
        amount = replace(amount, is_loose=is_loose, is_doubtful=is_doubtful)
    elif found := _IN_WORDS.search(text, start):
        lead, amount = text[: found.start()], Amount(_WORDS.index((found[1] or found[2]).lower()) + 1, is_doubtful=True)
    else:
        return None
    words = trimmed(lead)
    return (words, amount) if words else None


def _is_joined(lead: str) -> bool:
    """As in “K-9”."""
    return lead.endswith("-") and lead[-2:-1].isalpha()


def _amount_before(text: str) -> tuple[str, Amount] | None:
    found = _AT_START.match(text)
    words = text[found.end() :].strip() if found else ""
    if not found or not words or amount_alone(words):
        return None
    amount = _amount(found)
    return words, replace(amount, is_loose=not (amount.is_energy or found["open"] or found["gap"].strip(" ")))
