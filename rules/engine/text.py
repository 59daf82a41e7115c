"""Turning a pasted or uploaded file into text, whatever saved it."""

import codecs
import re

from rules.engine.limits import LIMITS
from rules.engine.refusals import BadInput, Refusal

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_NOT_TEXT = {
    "a Word document, a spreadsheet or an archive": re.compile(rb"PK\x03\x04|PK\x05\x06|\xd0\xcf\x11\xe0|\x1f\x8b"),
    "a PDF": re.compile(rb"%PDF-"),
    "a rich text document": re.compile(rb"\{\\rtf"),
    "a picture": re.compile(
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|\x00...ftyp(?:hei|avi)", re.S
    ),
}
LINE_ENDS = re.compile(r"\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_WIDE_UTF8 = re.compile(r"[^\x00-\x7f\ufffd]")


class TextTooLarge(Refusal):
    STATUS = 413

    def __init__(self) -> None:
        size = LIMITS.max_text_bytes
        limit = next((f"{size // n} {unit}" for n, unit in ((2**20, "MB"), (2**10, "KB")) if size % n == 0), None)
        super().__init__(f"Text can be at most {limit or f'{size:,} bytes'}, and this is more.")


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Every line then ends in a line feed."""
    if len(data) > LIMITS.max_text_bytes:
        raise TextTooLarge
    for kind, signature in _NOT_TEXT.items():
        if signature.match(data):
            raise BadInput(f"That is {kind}, not plain text, so copy the words out of it and paste them.")
    # Old Windows tools end a file with Ctrl-Z, and some clipboards with a zero.
    text = _decoded(data).lstrip("\ufeff").rstrip("\x00\x1a")
    if len(_CONTROLS.findall(text)) > 2 + len(text) // 50:
        raise BadInput("That is not plain text, so paste the words themselves, or save them as UTF-8.")
    return LINE_ENDS.sub("\n", text)


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _strictly(data[len(mark) :], encoding)
    if wide := _unmarked_utf16(data):
        return wide
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Windows-1252 is seldom valid UTF-8 by chance. Reading damaged UTF-8 as it would garble every accent in silence.
    lenient = data.decode(errors="replace")
    return _strictly(data, "UTF-8" if len(_WIDE_UTF8.findall(lenient)) >= lenient.count("\ufffd") else "Windows-1252")


def _unmarked_utf16(data: bytes) -> str | None:
    """Text in any script has digits, spaces or line ends, whose high bytes are zero and so give the order away."""
    if len(data) % 2 or data.count(0) < (2 if len(data) > 2 else 1):
        return None
    readings = []
    for encoding in ("UTF-16-LE", "UTF-16-BE"):
        try:
            readings.append(data.decode(encoding))
        except UnicodeDecodeError:
            continue
    best = max(readings, key=_ascii_letters, default="")
    return best if _ascii_letters(best) * 20 >= len(best) else None


def _ascii_letters(text: str) -> int:
    return len(text.encode("ascii", errors="ignore"))


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(LINE_ENDS.sub("\n", data[: error.start].decode(encoding)).split("\n"))
        raise BadInput(f"Line {line} is not plain text or is damaged, so save the file as UTF-8 and retry.") from None
