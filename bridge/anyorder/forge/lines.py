"""The lines of a Forge puzzle or game-state dump, and what an import has to leave out."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from anyorder.model.errors import InputError
from anyorder.textfiles import without_colors

_PLAYER_KEY = re.compile(r"(human|ai|p[0-9])(\w+)")


class Setting(NamedTuple):
    line: int
    value: str


class Omission(NamedTuple):
    line: int
    what: str
    matters: bool  # it could change an answer


@dataclass
class Dump:
    metadata: dict[str, str] = field(default_factory=dict)
    game: dict[str, Setting] = field(default_factory=dict)
    seats: dict[int, dict[str, Setting]] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)  # of the players, by seat
    omissions: list[Omission] = field(default_factory=list)

    def omit(self, line: int, what: str, matters: bool = True) -> None:
        self.omissions.append(Omission(line, what, matters))

    def player(self, word: str) -> str | None:
        """The name of the player that HUMAN, AI or P1 means."""
        seat = _seat(word.strip().lower())
        return self.names[seat] if seat is not None and seat < len(self.names) else None


def read_dump(text: str, file: str) -> Dump:
    dump, section, numbered = Dump(), "[state]", False
    for number, line in enumerate(map(str.strip, without_colors(text).split("\n")), 1):
        key, equals, value = line.partition("=")
        key = key.strip().lower()
        if not line or line.startswith("#"):
            continue
        if re.fullmatch(r"\[\w+\]", line):
            section = key
        elif section == "[metadata]":
            key, _, value = line.partition(":")
            dump.metadata[key.strip().lower()] = value.strip()
        elif not equals:
            dump.omit(number, f'"{line[:60]}", which is not key=value')
        else:
            settings = dump.game
            if found := _PLAYER_KEY.fullmatch(key):
                numbered |= found[1].startswith("p")
                settings = dump.seats.setdefault(_seat(found[1]) or 0, {})
                key = "battlefield" if found[2] == "play" else found[2]
            if key in settings and settings[key].value:
                dump.omit(settings[key].line, f"{key}, which line {number} sets again")
            settings[key] = Setting(number, value.strip())
    if not dump.seats:
        raise InputError(f"{file}:1: not a Forge puzzle or game state: no line is like humanbattlefield=...")
    dump.names = [f"p{seat}" for seat in range(max(1, *dump.seats) + 1)] if numbered else ["human", "ai"]
    return dump


def _seat(word: str) -> int | None:
    return int(word[1]) if re.fullmatch("p[0-9]", word) else {"human": 0, "ai": 1}.get(word)
