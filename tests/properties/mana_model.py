"""A plain model of mana replacement, which tries every order. It shares no code with the engine."""

from collections import Counter
from dataclasses import dataclass, field

COLORS = "WUBRG"
TYPES = "WUBRGC"


@dataclass(frozen=True)
class Source:
    land: bool = True
    basic: bool = False
    land_types: str = ""  # by the color of each
    taps: tuple = ()  # for each mana ability with {T}, the amounts it may add
    others: tuple = ()  # the same for abilities that are not tapping for mana
    borrows: tuple = ()  # (whose lands, which types)


SOURCES = {
    "Plains": Source(basic=True, land_types="W", taps=(["W"],)),
    "Island": Source(basic=True, land_types="U", taps=(["U"],)),
    "Forest": Source(basic=True, land_types="G", taps=(["G"],)),
    "Wastes": Source(basic=True, taps=(["C"],)),
    "Bayou": Source(land_types="BG", taps=(["B"], ["G"])),
    "Plateau": Source(land_types="RW", taps=(["R"], ["W"])),
    "Ancient Tomb": Source(taps=(["CC"],)),
    "Boros Garrison": Source(taps=(["WR"],)),
    "Karoo": Source(taps=(["WC"],)),
    "Fetid Heath": Source(taps=(["C"], ["WW", "WB", "BB"])),
    "Maze of Ith": Source(),
    "Crumbling Vestige": Source(taps=(["C"],), others=(list(COLORS),)),
    "Sol Ring": Source(land=False, taps=(["CC"],)),
    "Reflecting Pool": Source(borrows=("own", TYPES)),
    "Exotic Orchard": Source(borrows=("opponents", COLORS)),
    "Fellwar Stone": Source(land=False, borrows=("opponents", COLORS)),
    "Naga Vitalist": Source(land=False, borrows=("own", TYPES)),
}


def tidy(mana):
    return "".join(sorted(mana, key=TYPES.index))


def all_to(types):
    return lambda mana, _: [kind * len(mana) for kind in types]


def colored_to(color):
    return lambda mana, _: [tidy(color if kind != "C" else kind for kind in mana)]


def by_land_type(table):
    return lambda mana, source: [table[kind] * len(mana) for kind in source.land_types if kind in table]


@dataclass(frozen=True)
class Replacement:
    change: object  # (mana, source) -> what it may become; nothing where it doesn't apply
    own: bool = False
    lands: bool = True
    basic: bool | None = None
    needs_tap: bool = True
    listed: dict | None = field(
        default=None, hash=False
    )  # its entry under `effects`, if it is not a permanent's


REPLACEMENTS = {
    "Contamination": Replacement(lambda *_: ["B"]),
    "Damping Sphere": Replacement(lambda mana, _: ["C"] * (len(mana) > 1)),
    "Mana Reflection": Replacement(lambda mana, _: [tidy(mana * 2)], own=True, lands=False),
    "Nyxbloom Ancient": Replacement(lambda mana, _: [tidy(mana * 3)], own=True, lands=False),
    "Virtue of Strength": Replacement(lambda mana, _: [tidy(mana * 3)], own=True, basic=True),
    "Infernal Darkness": Replacement(all_to("B")),
    "Ritual of Subdual": Replacement(all_to("C")),
    "Pulse of Llanowar": Replacement(all_to(COLORS), own=True, basic=True),
    "Naked Singularity": Replacement(by_land_type({"W": "R", "U": "G", "B": "W", "R": "U", "G": "B"})),
    "Reality Twist": Replacement(by_land_type({"W": "R", "B": "G", "R": "W", "G": "B"})),
    "Deep Water": Replacement(all_to("U"), own=True, listed={}),
    "Pale Moon": Replacement(all_to("C"), basic=False, listed={}),
    "Harvest Mage": Replacement(lambda *_: list(COLORS), own=True, listed={}),
    "Hall of Gemstone": Replacement(colored_to("R"), listed={"chosen": {"color": "R"}}),
    "False Dawn": Replacement(
        lambda mana, source: colored_to("W")(mana, source) * (set(mana) != {"C"}),
        own=True,
        lands=False,
        needs_tap=False,
        listed={},
    ),
}


def explore(mana, source, effects):
    """(final amounts, number of runs, whether order matters), by trying every effect next."""
    results, ways, matters = [], 0, False
    for position, effect in enumerate(effects if mana else ()):
        rest = effects[:position] + effects[position + 1 :]
        below = [explore(after, source, rest) for after in set(effect.change(mana, source))]
        if below:
            results.append(frozenset().union(*(finals for finals, _, _ in below)))
            ways += sum(count for _, count, _ in below)
            matters = matters or any(deeper for _, _, deeper in below)
    if not results:
        return frozenset([mana]), 1, False
    return frozenset().union(*results), ways, matters or len(set(results)) > 1


class Table:
    """`sources` and `effects` are (player, card name) pairs."""

    def __init__(self, sources, effects):
        self.sources = [(player, SOURCES[name]) for player, name in sources]
        self.effects = [(player, REPLACEMENTS[name]) for player, name in effects]
        self.could = [set() for _ in sources]
        while (more := [self._types(index) for index in range(len(sources))]) != self.could:
            self.could = more

    def _applying(self, index, tapping):
        player, source = self.sources[index]
        return tuple(
            effect
            for controller, effect in self.effects
            if (tapping or not effect.needs_tap)
            and (controller == player or not effect.own)
            and (source.land or not effect.lands)
            and effect.basic in (None, source.basic)
        )

    def _tap_starts(self, index):
        player, source = self.sources[index]
        if not source.borrows:
            return [tidy(mana) for ability in source.taps for mana in ability]
        whose, allowed = source.borrows
        lands = [
            n for n, (p, other) in enumerate(self.sources) if other.land and (p == player) == (whose == "own")
        ]
        return sorted({kind for land in lands for kind in self.could[land] if kind in allowed}) or [""]

    def tap(self, index):
        source = self.sources[index][1]
        return [explore(mana, source, self._applying(index, True)) for mana in self._tap_starts(index)]

    def _types(self, index):
        source = self.sources[index][1]
        untapped = [explore(m, source, self._applying(index, False)) for one in source.others for m in one]
        return {kind for finals, _, _ in self.tap(index) + untapped for mana in finals for kind in mana}


def spelled(mana):
    return "".join(kind * n if n <= 12 else f"{n}{kind}" for kind, n in Counter(tidy(mana)).items())
