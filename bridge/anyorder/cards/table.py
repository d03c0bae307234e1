"""A file of sorted lines under a header, searched in place so that opening it costs nothing."""

import mmap
import os
from collections.abc import Iterable, Iterator
from pathlib import Path


class SortedLines:
    """`header` leading lines, then lines in the order of their UTF-8 bytes."""

    def __init__(self, path: Path, header: int) -> None:
        with path.open("rb") as file:
            self.header = [file.readline().decode().rstrip("\r\n") for _ in range(header)]
            self._start = file.tell()
            self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def starting_with(self, prefix: str) -> Iterator[str]:
        wanted = prefix.encode(errors="replace")
        low, high = self._start, len(self._bytes)
        while low < high:
            start = self._bytes.rfind(b"\n", low, (low + high) // 2) + 1 or low
            line = self._line(start)
            if line < wanted:
                low = start + len(line)
            else:
                high = start
        while (line := self._line(low)) and line.startswith(wanted):
            yield line.decode().rstrip("\r\n")
            low += len(line)

    def containing(self, text: str) -> Iterator[str]:
        wanted, start = text.encode(), self._start
        while start < len(self._bytes) and (found := self._bytes.find(wanted, start)) >= 0:
            start = self._bytes.rfind(b"\n", start, found) + 1 or start
            line = self._line(start)
            yield line.decode().rstrip("\r\n")
            start += len(line)

    def _line(self, start: int) -> bytes:
        return self._bytes[start : self._bytes.find(b"\n", start) + 1 or len(self._bytes)]


def write_sorted(path: Path, header: Iterable[str], lines: Iterable[str]) -> None:
    """Replace the file in one step, so that a reader sees the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(line + "\n" for line in (*header, *sorted(lines)))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
