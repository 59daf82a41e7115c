"""Taking off what a chat adds to a message: who sent it, and when."""

import re
from collections import Counter

from rules.coins.sheets.amounts import amount_alone, split_amount, split_level
from rules.coins.sheets.labels import label_of
from rules.coins.sheets.lines import Line
from rules.coins.sheets.markup import has_bullet, without_emphasis
from rules.coins.sheets.report import Report, excerpt

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?"
_DATE = r"(?:\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|today|yesterday)"
_WHEN = rf"(?:{_DATE}(?:,?\s(?:at\s)?|T){_CLOCK}|{_CLOCK}(?:,?\s{_DATE})?)"
_STAMP = re.compile(rf"\s{{0,4}}(?:[\[(]{_WHEN}[\])]|{_WHEN}(?=\s|$))(?:\s[-–—](?=\s[^:]{{1,40}}:\s))?\s?", re.I)
_BYLINE = re.compile(rf"[^:]{{1,50}}?[\s\[(]{_WHEN}[\])]?(?::\s?|\s{{0,4}}$)", re.I)
_HAS_CLOCK = re.compile(r"\d:\d\d")
_SPEAKER = re.compile(r"<(?![biup]>|em>|strong>)([^<>/]{1,40}+)>\s|([^:,\t]{1,40}+):(?:\*\*)?(?:\s|$)")
_EDITED = " (edited)"


def without_chat(lines: list[Line], report: Report) -> list[Line]:
    speakers = _untimed_speakers(lines)
    kept, heard, last, is_apart = [], set(), "", False
    for line in lines:
        speaker, text = _split(line.text, speakers)
        if speaker:
            is_apart |= speaker != last
            last = speaker
            if speaker not in heard:
                heard.add(speaker)
                report.warn(line.number, f"took {excerpt(speaker)} for the sender of a message, not part of a sheet.")
        is_apart |= line.is_apart
        if text.strip():
            kept.append(Line(line.number, text.removesuffix(_EDITED), is_apart))
            is_apart = False
    return kept


def _split(text: str, speakers: set[str]) -> tuple[str, str]:
    stamp = _STAMP.match(text)
    if stamp:
        text = text[stamp.end() :]
    elif _HAS_CLOCK.search(text, 0, 80) and not has_bullet(text) and (byline := _BYLINE.match(text)):
        return byline[0].strip(), text[byline.end() :]
    if found := _SPEAKER.match(text):
        who, said = _who(found), text[found.end() :]
        if found[1] or who in speakers or (stamp and not has_bullet(text) and _may_be_speech(who, said)):
            return who, said
    return "", text


def _who(found: re.Match[str]) -> str:
    return (found[1] or found[2]).strip("* ")


def _may_be_speech(who: str, said: str) -> bool:
    level = split_level(said)
    return not (label_of(who) or amount_alone(said.strip()) or (level and not level[0]))


def _untimed_speakers(lines: list[Line]) -> set[str]:
    """With no time, “Sam: Pilot, 3” may be Sam's sheet. Sam is a sender only if Sam also gives some other name."""
    sure, unsure, times = set(), set(), Counter[str]()
    for line in lines:
        found = _SPEAKER.match(line.text)
        if not found or has_bullet(line.text) or line.text.startswith("#"):
            continue
        who, said = _who(found), without_emphasis(line.text[found.end() :])
        if said and who.count(" ") < 2 and not split_level(who) and _may_be_speech(who, said):
            times[who] += 1
            if split_level(said) or has_bullet(said):
                sure.add(who)
            elif not split_amount(said):
                unsure.add(who)
    is_chat = any(times[who] > 1 for who in sure | unsure)
    return set(times) if is_chat else sure
