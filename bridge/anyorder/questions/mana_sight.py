"""Which changes to a board could show in an ability's mana, from the wording of the terms on it.

It only spares solves, and errs toward "could".
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from anyorder.model.card import Shown
from anyorder.model.state import Permanent, State
from anyorder.model.terms import Text, write

_ANY_MANA = re.compile(r"adds_mana\(|unread\((mana_event|mana_trigger|all),")
_TAPPING = re.compile(rf"tapped_for_mana\(|{_ANY_MANA.pattern}")
_REPEATING = re.compile(r"triggers_again\(.*,any\)|unread\(triggers,")
_ADDING = re.compile(r"add\(\w+,|unread\(mana_ability,")
_STANDING = re.compile(r"static\(|as_copy\(")
# What an effect may write, and the words that read it. Any term may read types and abilities.
_WRITES = (
    (
        re.compile(
            r"(add|set|remove|clear)\((type|subtype|supertype|color|name)|lose_\w*abilities|grant\(static|abilities_(of|below)"
            r"|unread\((type|subtype|supertype|color|name|abilities|mana_ability|control|text|all)\b"
        ),
        re.compile(""),
    ),
    (re.compile(r"boost\(|base_pt\(|switch_pt|unread\(pt,"), _SIZE := re.compile(r"\b(power|toughness)\b")),
    (
        re.compile(r"(add|remove|never|grant)\(keyword|unread\(keywords,"),
        re.compile(r"(?<!add\()(?<!grant\()keyword\("),
    ),
    (re.compile(r"\bgoad\b"), re.compile("goaded")),
)
_GROUP = re.compile(
    r"\bcount\((?!(both\()?(self|host)\b)|\b(greatest|least|total|distinct|devotion|colors_of|could_produce"
    r"|most_alike|party|same_name)\b"
)
_READS = re.compile(rf"\b(of|if)\(|{_GROUP.pattern}|count\(")
_OWN_COUNTERS = re.compile(r'of\(self,counters\("[^"]*"\)\)')
_SPENDING = re.compile(r"activated\(.*\b(sacrifice|spend|remove|put|pay_life)\(.*add\(\w+,")


class Sight:
    def __init__(self, state: State, facts: str, body: str, *, tapping: bool) -> None:
        """`facts` are the board's, and `body` is what the ability instructs."""
        self._state, self._facts = state, facts
        self._terms = _terms_about(state, _TAPPING if tapping else _ANY_MANA, body)
        # The rules take the counters that a cost leaves into account where the ability itself reads them.
        self._text = "\n".join([_OWN_COUNTERS.sub("", body), *self._terms])

    def sees(self, thing: str, change: Any) -> bool:
        match change:
            case "tapped" | "untapped":
                return "status(tapped)" in self._text
            case ("life", _):
                return bool(re.search(r"\blife\b", self._text))
            case ("counters", kind, _):
                named = rf'"{re.escape(kind)}"|keyword\({re.escape(kind.replace(" ", "_"))}\)'
                is_read = re.search(rf"{named}|counters?\(any\)|modified", self._text)
                return bool(is_read or ("/" in kind and _SIZE.search(self._text)))
        return bool(self._sees_groups or thing in self._attached or self.is_source(thing))

    def is_source(self, label: str) -> bool:
        """Whether this permanent has an ability that could bear on the mana, printed or given."""
        if not self._terms:
            return False
        printed = (term for shown in _cards(self._by_label[label]) for term in _terms_of(shown))
        given = re.findall(rf"^has_gained\({re.escape(write(Text(label)))},ability\(.*", self._facts, re.M)
        return not self._terms.isdisjoint(printed) or any(
            _STANDING.search(each) or _TAPPING.search(each) for each in given
        )

    @cached_property
    def _sees_groups(self) -> bool:
        return bool(_GROUP.search(self._text))

    @cached_property
    def _by_label(self) -> dict[str, Permanent]:
        return {each.label: each for each in self._state.permanents}

    @cached_property
    def _attached(self) -> set[str]:
        """What is attached, and what it is attached to."""
        pairs = [(it.label, it.attached_to) for it in self._state.permanents if it.attached_to]
        return {label for pair in pairs for label in pair} if self._terms else set()


def may_see_a_payment(state: State, label: str) -> bool:
    """Whether paying for some mana ability of this permanent could matter, known without a solve."""
    own = [it for each in state.permanents if each.label == label for it in _cards(each)]
    given = [term for term, _ in _terms_on(state) if "grant(" in term or "unread(" in term]
    abilities = [
        term for term in (*(it for shown in own for it in _terms_of(shown)), *given) if "add(" in term
    ]
    if any(map(_SPENDING.search, abilities)):
        return True
    return Sight(state, "", "\n".join(abilities), tapping=True).sees(label, "tapped")


def _terms_about(state: State, watching: re.Pattern[str], body: str) -> set[str]:
    """The terms that could change the mana, and those that could change what they or the body read."""
    terms = list(_terms_on(state))
    found = {term for term, _ in terms if watching.search(term)}
    if any("could_produce(" in term for term in (body, *found)):
        found |= {term for term, _ in terms if _TAPPING.search(term) or _ADDING.search(term)}
    if not (found or _READS.search(body)):
        return found
    found |= {term for term, _ in terms if _REPEATING.search(term)}
    lasting = {term for term, is_listed in terms if is_listed or _STANDING.search(term)}
    while True:
        text = "\n".join([body, *found])
        read = [writes for writes, reads in _WRITES if reads.search(text)]
        more = {term for term in lasting - found if any(writes.search(term) for writes in read)}
        if not more:
            return found
        found |= more


def _terms_on(state: State) -> Iterator[tuple[str, bool]]:
    """Each term that may be at work, and whether it is of a listed effect."""
    for shown in {id(it.face): it for each in state.permanents for it in _cards(each)}.values():
        yield from ((term, False) for term in _terms_of(shown))
    for effect in state.effects:
        yield from ((term, True) for term in _terms_of(effect.shown))
    for player in state.players:
        for shown in (*player.hand, *player.graveyard, *player.exile, *player.commanders):
            yield from ((term, False) for term in _terms_of(shown) if term.startswith("in("))


def _cards(permanent: Permanent) -> list[Shown]:
    return [permanent.shown, *permanent.copied_through, *filter(None, [permanent.copy_of])]


def _terms_of(shown: Shown) -> Iterator[str]:
    """A Room's other door may be unlocked too."""
    faces = shown.card.faces if shown.card.layout == "split" else [shown.face]
    return (term for face in faces for _, term in face.abilities)
