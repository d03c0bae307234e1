"""What a line says of its targets beyond their types: which must differ, and how many there are (601.2c)."""

import re
from collections.abc import Iterator, Sequence

from anyorder.model.terms import Term
from anyorder.oracle.words import Word

_TYPE_WORDS = {"CARD_TYPE", "SUBTYPE"}
_OTHER_NOUNS = {"permanent", "permanents", "token", "tokens", "commander", "dies", "leaves"}
_SUPPORT = re.compile(r"\b[Ss]upport (\d+|X)\b")


def barred_targets(words: Sequence[Word], on_spell: bool) -> Iterator[Term]:
    """Filters that only an illegal target fits. The line's targets are the first of its spell or ability."""
    texts = [word.text for word in words]
    places = [place for place, word in enumerate(words) if word.values.get("TARGET")]
    if not places and not on_spell and _SUPPORT.search(" ".join(word.printed for word in words)):
        yield ("both", ("target", "all"), "self")  # 701.41a
    for number, place in enumerate(places, 1):
        own = ("target", "all" if len(places) == 1 else number)
        ordinal = texts[place - 1] if place else ""
        if number == 1:
            if ordinal in ("another", "other") and not on_spell and not _names_an_object(words[:place]):
                yield ("both", own, "self")
        elif ordinal in ("second", "third"):
            yield from (("both", own, ("target", earlier)) for earlier in range(1, number))
        # In "~ fights another target creature", it is ~ that the target differs from.
        elif ordinal in ("another", "other") and "~" not in texts[places[number - 2] : place]:
            yield ("both", own, ("target", number - 1))
        if number == 2 and texts[place + 2 : place + 6] == ["with", "the", "same", "controller"]:
            yield ("both", own, ("non", ("controller", ("controller_of", ("target", 1)))))


def _names_an_object(words: Sequence[Word]) -> bool:
    """Whether "another" could mean other than something that these words name."""
    return any(_TYPE_WORDS & word.values.keys() or word.text in _OTHER_NOUNS for word in words)


def supported(line: str) -> int | str | None:
    """701.41a: the most targets of a line's support."""
    found = _SUPPORT.search(line)
    return None if not found else "x" if found[1] == "X" else int(found[1])
