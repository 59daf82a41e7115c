"""A file becomes the same text whatever saved it, or is refused with the cause."""

import pytest

from rules.engine.limits import LIMITS
from rules.engine.refusals import BadInput, Refusal
from rules.engine.text import decode_text
from tests.rules.table import refused


@pytest.mark.parametrize("text", ["Zoë’s “luck”, 3\n", "Зоя Ёлкина\nПилот 3", "銀の弾丸\n一番の運転手 3🪙", "a", ""])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_or_without_a_mark(text, mark, encoding):
    assert decode_text((mark + text).encode(encoding)) == text


def test_windows_1252_is_read():
    assert decode_text("Zoë’s “luck” – €3…".encode("cp1252")) == "Zoë’s “luck” – €3…"


@pytest.mark.parametrize("ending", ["\r\n", "\r", "\r\r\n", "\x85", "\u2028", "\u2029", "\v", "\f"])
def test_any_line_ending_becomes_a_line_feed(ending):
    assert decode_text(f"a{ending}b{ending}".encode()) == "a\nb\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "a Word document"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1\\ansi Bex}", "a rich text document"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (bytes(range(128)) * 3 + b"a", "not plain text"),
        (bytes(range(256)), "not plain text"),
        ("Bex\nPilot".encode("utf-16")[:-1], "Line 2 is not plain text or is damaged"),
        ("Зоя\nЁлкина".encode()[:-1], "Line 2 is not plain text or is damaged"),
    ],
)
def test_what_is_no_text_is_refused_with_the_cause(data, cause):
    with refused(cause, BadInput):
        decode_text(data)


def test_one_byte_past_the_limit_is_refused_by_name():
    assert len(decode_text(b"a" * LIMITS.max_text_bytes)) == LIMITS.max_text_bytes
    with refused("Text can be at most 1 MB", Refusal) as caught:
        decode_text(b"a" * (LIMITS.max_text_bytes + 1))
    assert caught.value.STATUS == 413


@pytest.mark.parametrize("text", ["Bex\nGetaway\x00 driver", "Bex\nGetaway\x00 drivers"])
def test_one_stray_zero_is_left_for_the_reader_to_name(text):
    assert decode_text(text.encode()) == text
