"""Whether a write-ahead log belongs to the file beside it. SQLite replays it without asking.

Every commit puts a new mark in the file's header, and each mark quotes the one before. So a log's
own file bears the mark that the log's first commit quotes or, after a checkpoint, one in the log.
The layouts are at https://www.sqlite.org/fileformat2.html
"""

import os
import struct
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from chaos_blackjack.storage import files

FIELD = "default_cache_size"
"""The one field of the header that is free to hold a mark."""

_HEADER = struct.Struct(">16s2xB29xi")
_MAGIC, _WAL_MODE = b"SQLite format 3\0", 2
_LOG_HEADER = struct.Struct(">I4xI4x8s2I")
_FRAME_HEADER = struct.Struct(">2I8s2I")
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}
_LARGEST_PAGE = 1 << 16
_MARKED, _HALF = 1 << 30, 1 << 15


class Header(NamedTuple):
    mark: int
    keeps_a_log: bool
    """A backup does not."""


def is_mark(value: int) -> bool:
    """The first release made none."""
    return value >= _MARKED


def mark_after(mark: int) -> int:
    fresh = 1 + int.from_bytes(os.urandom(4)) % (_HALF - 1)
    return _MARKED + _own_half(mark) * _HALF + fresh


def header_in(file: BinaryIO) -> Header | None:
    """None unless it is an SQLite file."""
    file.seek(0)
    return _parsed(file.read(_HEADER.size))


def header_of(path: Path) -> Header | None:
    """Not for a file that this process is playing: closing it would drop SQLite's locks."""
    with path.open("rb") as file:
        return header_in(file)


def continues(log: Path, mark: int) -> bool:
    """Whether the log carries on from a file with this mark."""
    for number, logged in enumerate(_marks_in(log)):
        quoted = (logged - _MARKED) // _HALF
        if logged == mark or (number == 0 and quoted == _own_half(mark)):
            return True
    return False


def has_stray_log(save: Path) -> bool:
    """Whether another file was put in the place of the one that the log was written for."""
    log = files.wal_of(save)
    try:
        header, start = header_of(save), _start_of(log)
        # Where no commit wrote the header, only a backup is sure to be a stranger to the log.
        if not header or not any(marks or not header.keeps_a_log for marks in _commits(log)):
            return False
        if header.keeps_a_log and continues(log, header.mark):
            return False
        # A game that is open in another process may have begun a new log meanwhile.
        return (header, start) == (header_of(save), _start_of(log))
    except OSError:  # no log, or a fault that opening the save will name
        return False


def _own_half(mark: int) -> int:
    return mark % _HALF if is_mark(mark) else 0


def _parsed(page: bytes) -> Header | None:
    magic, mode, mark = _HEADER.unpack_from(page.ljust(_HEADER.size))
    return Header(mark, mode == _WAL_MODE) if magic == _MAGIC else None


def _start_of(log: Path) -> bytes:
    with log.open("rb") as file:
        return file.read(_LOG_HEADER.size)


def _marks_in(log: Path) -> Iterator[int]:
    return (header.mark for commit in _commits(log) for header in commit)


def _commits(log: Path) -> Iterator[list[Header]]:
    """The headers that each whole commit wrote. Like SQLite, it stops at a torn or old frame."""
    with log.open("rb") as file:
        start = file.read(_LOG_HEADER.size).ljust(_LOG_HEADER.size)
        magic, page_size, salt, *stored = _LOG_HEADER.unpack(start)
        order = _BYTE_ORDERS.get(magic)
        if not order or page_size > _LARGEST_PAGE or _summed(order, start[:-8], [0, 0]) != stored:
            return
        size, sums, headers = _FRAME_HEADER.size + page_size, stored, []
        while len(frame := file.read(size)) == size:
            number, ends_a_commit, frame_salt, *stored = _FRAME_HEADER.unpack_from(frame)
            page = frame[_FRAME_HEADER.size :]
            sums = _summed(order, frame[:8] + page, sums)
            if (frame_salt, stored) != (salt, sums):
                return
            if number == 1 and (header := _parsed(page)):
                headers.append(header)
            if ends_a_commit:
                yield headers
                headers = []


def _summed(order: str, data: bytes, sums: list[int]) -> list[int]:
    first, second = sums
    for even, odd in struct.iter_unpack(f"{order}2I", data):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return [first, second]


class Watch:
    """Notices a file put in the place of the save in play. Close it after the connection."""

    def __init__(self, save: Path) -> None:
        self.save = save
        self._file = save.open("rb", buffering=0)
        self._seen = header_in(self._file)
        self.latest: int | None = None
        """The last mark made, which a checkpoint may have brought to the file."""

    def is_replaced(self) -> bool:
        if not os.path.samestat(os.fstat(self._file.fileno()), self.save.stat()):
            return True
        header = header_in(self._file)
        if header != self._seen:
            ours = chain([self.latest], _marks_in(files.wal_of(self.save)))
            if not (header and header.keeps_a_log and header.mark in ours):
                return True
            self._seen = header
        return False

    def close(self) -> None:
        self._file.close()
