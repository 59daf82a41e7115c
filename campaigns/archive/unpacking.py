"""Taking a stranger's zip apart a little at a time. Nothing is unpacked to disk, so a part's name is only a name."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import SEEK_END, BufferedReader
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from campaigns.archive.layout import MANIFEST, ArchiveTooLarge, CutOff, Damaged, NotAnArchive, OverLimit, megabytes
from rules.engine.limits import LIMITS
from rules.engine.refusals import BadInput

# RuntimeError is for a part with a password, or packed in a way that zipfile does not know.
_ZIP_ERRORS = (BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)
_ZIP_START = b"PK\x03\x04"
_FIRST_NAME_AT = 30
_LARGEST_DIRECTORY = 2**20


class Parts:
    """zipfile never gives more of a part than its directory declares, so the sum of those bounds all the work."""

    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, SEEK_END)
        if not size:
            raise BadInput("That file is empty.")
        if size > LIMITS.max_archive_bytes:
            raise ArchiveTooLarge
        opening = _Opening(file)
        try:
            self._zip = ZipFile(cast(IO[bytes], opening))
        except _ZIP_ERRORS:
            raise (CutOff() if _starts_as_ours(file) else NotAnArchive()) from None
        opening.is_over = True
        if MANIFEST not in self._zip.namelist():
            raise NotAnArchive
        if sum(part.file_size for part in self._zip.infolist()) > LIMITS.max_archive_bytes:
            raise ArchiveTooLarge

    def size(self, name: str) -> int:
        try:
            return self._zip.getinfo(name).file_size
        except KeyError:
            raise Damaged(f"{name} is missing") from None

    def whole(self, name: str, most: int) -> bytes:
        if self.size(name) > most:
            raise OverLimit(f"{megabytes(most)} in {name}")
        with self._open(name) as part:
            return part.read(self.size(name) + 1)

    def lines(self, name: str, longest: int) -> Iterator[bytes]:
        with self._open(name) as part:
            while line := part.readline(longest + 1):
                if len(line) > longest:
                    raise OverLimit(f"{megabytes(longest)} in one line of {name}")
                yield line

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        self.size(name)
        # The other methods unpack all that they are fed at once, however much that is.
        if self._zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Damaged(f"{name} is packed by another method than deflate")
        try:
            with self._zip.open(name) as part:
                yield BufferedReader(cast(Any, part))
        except _ZIP_ERRORS:
            raise Damaged(f"{name} cannot be unpacked") from None


class _Opening:
    """zipfile reads a directory in one piece and makes an object of each entry, however many millions there are."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.is_over = False

    def read(self, size: int = -1) -> bytes:
        if size > _LARGEST_DIRECTORY and not self.is_over:
            raise NotAnArchive
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def _starts_as_ours(file: IO[bytes]) -> bool:
    file.seek(0)
    start = file.read(_FIRST_NAME_AT + len(MANIFEST))
    return _ZIP_START.startswith(start[: len(_ZIP_START)]) and MANIFEST.encode().startswith(start[_FIRST_NAME_AT:])
