"""Small files that ask for a great deal of memory."""

import struct
import zlib

from tests.support.archives import SMALL, packed, parts_of


def png(width, height):
    """All black, at one bit a pixel."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress(bytes(height * (1 + (width + 7) // 8)), 1))
    return b"\x89PNG\r\n\x1a\n" + head + rows + chunk(b"IEND", b"")


def gif(side):
    """Its frame is to be cleared away afterwards, for which Pillow fills a canvas as it opens the file."""
    screen = b"GIF89a" + struct.pack("<HHBBB", side, side, 0x80, 0, 0) + b"\0\0\0\xff\xff\xff"
    return screen + b"!\xf9\x04\x08\0\0\0\0," + struct.pack("<HHHHB", 0, 0, side, side, 0) + b"\x02\x02D\x01\0;"


def webp(side):
    data = b"\x2f" + struct.pack("<I", (side - 1) | (side - 1) << 14) + bytes(5)
    return b"RIFF" + struct.pack("<I", 12 + len(data)) + b"WEBPVP8L" + struct.pack("<I", len(data)) + data


def with_things(kind, data, times):
    parts = parts_of(SMALL)
    parts["things.jsonl"] += [{"kind": kind, "key": f"added{at}", "data": data} for at in range(times)]
    parts["campaign.json"]["things"] += times
    return packed(parts)


def with_facts(facts, times):
    """Each line has an audience of its own, so all are in the latest pages."""
    parts = parts_of(SMALL)
    line = parts["log.jsonl"][0] | {"facts": facts}
    parts["log.jsonl"] = [line | {"sequence": at + 1, "key": f"k{at}", "audience": f"qm+s{at}"} for at in range(times)]
    parts["campaign.json"]["log"] = times
    return packed(parts)
