"""Answers one check on many boards, with an ordinary solve only for those that the rules could tell apart.

Each arrangement of added cards gets a key, and arrangements with equal keys have equal answers. The cards
that could change or be read by anything else are its core, and go into the key as their terms. The others are
riders: replacement effects and nothing more, which go into the key as what their orderings come to.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import Any, NamedTuple

from anyorder.checking import answer_check
from anyorder.limits import enforce
from anyorder.model.answer import Answer
from anyorder.model.card import Shown
from anyorder.model.question import Check
from anyorder.model.state import State
from anyorder.search.additions import Addition, Forms
from anyorder.search.bearing import Candidate, bearing, keys_of, subterms_of
from anyorder.search.placing import leave_room, place
from anyorder.search.probes import MANA, Classes, Probe, Steps, digest, probe, prober

MOST_BOARDS = 20_000
# Past this many effects on one event, sharing the steps saves less than it costs.
_MOST_EFFECTS = 7

Arrangement = tuple[Addition, ...]  # in timestamp order


class Split(NamedTuple):
    """An arrangement as its core, and the classes of effect that then apply to each subject."""

    core: Hashable
    probe: Probe | None
    classes: tuple[tuple[Any, Classes], ...]


class _Form(NamedTuple):
    acts: bool
    layered: bool
    bare: int  # a number for what it is like where nothing counts it
    counted: int  # and where something could


class Judge:
    def __init__(
        self, state: State, check: Check, pool: Sequence[tuple[Shown, str]], *, top_level: bool = False
    ) -> None:
        """`pool` gives each card with the player who would control it. `top_level` is as for `Forms`."""
        self.state, self.check, self.bearing = state, leave_room(check), bearing(state, check, pool)
        self.forms = Forms(state, self.bearing, top_level=top_level)
        self._keys = keys_of(check)
        self._prober = prober(self.check.question, "counters" in self.bearing.needed)
        self.steps = Steps(self._prober.entry) if self._prober and self._prober.single else None
        self._forms: dict[Addition, _Form] = {}
        self._numbers: dict[Hashable, int] = {}
        self._probes: dict[Hashable, Probe] = {}
        self._digests: dict[Hashable, Hashable] = {}
        self._answers: dict[Hashable, Answer] = {}

    def arrangements(self, cards: Sequence[Candidate], *, idle: bool = False) -> Iterator[Arrangement]:
        """Every choice for these cards, in every order that could matter.

        Unless `idle`, it leaves out those where a card can do nothing, which fewer cards would equal.
        """
        options = [self.forms.of(card, [mate for mate in cards if mate is not card]) for card in cards]
        for chosen in product(*options):
            there = {each.card for each in chosen if each.permanent}
            if not all(mate in there for each in chosen for mate in each.mates):
                continue
            counted = self._counted(chosen)
            if not all(counted.issuperset(each.mates) for each in chosen):
                continue  # no event happens to a card that nothing counts
            if not (idle or all(each.card in counted or self._form(each).acts for each in chosen)):
                continue
            timed = [each for each in chosen if self._is_timed(each, counted)]
            rest = tuple(each for each in chosen if each not in timed)
            yield from (rest + order for order in permutations(timed))

    def keys(self, arrangements: Sequence[Arrangement]) -> list[Hashable]:
        """Raises LimitError, before it solves them, if they would take too many boards."""
        self._afford({self._divide(each, ())[0] for each in arrangements})
        splits = [self.split(each) for each in arrangements]
        if self.steps:
            distinct = {(each.core, each.classes): each for each in splits}
            fresh = [each for key, each in distinct.items() if key not in self._digests]
            self.steps.prepare(ordering[1:] for each in fresh for ordering in self.orderings(each))
            self._digests.update(((each.core, each.classes), self._digest(each)) for each in fresh)
        keys = [self._digests.get((each.core, each.classes), (each.core, each.classes)) for each in splits]
        self._afford(set(keys) - self._answers.keys())
        return keys

    def answer(self, key: Hashable, arrangement: Arrangement) -> Answer:
        """The answer for this arrangement, or for another with its key."""
        if key not in self._answers:
            whole = answer_check(place(self.state, self.check, arrangement).state, self.check)
            self._answers[key] = Answer({k: whole.values[k] for k in self._keys}, whole.unread, whole.notes)
        return self._answers[key]

    def split(self, arrangement: Arrangement, *, always_probe: bool = False) -> Split:
        unruly: list[Addition] = []
        while True:
            key, core, riders = self._divide(arrangement, unruly)
            if not (riders or always_probe or key in self._probes):
                return Split(key, None, ())
            found = self.probe(key, core)
            if all(rider in found.brings for rider in riders):
                return Split(key, found, tuple(found.classes(riders).items()))
            unruly += [rider for rider in riders if rider not in found.brings]

    def probe(self, key: Hashable = (), core: Sequence[Addition] = ()) -> Probe:
        """What every rider would bring beside this core."""
        assert self._prober
        if key not in self._probes:
            surveys = self._surveys(core)
            riders = [
                form
                for card in self.bearing.candidates
                if card.passive
                for form in self.forms.of(card)
                if self._form(form).acts and not (form.permanent and card.may_fit & surveys)
            ]
            self._probes[key] = probe(self._prober, self.state, self.check, core, riders)
        return self._probes[key]

    def orderings(self, split: Split) -> Iterator[tuple[Any, Any, Classes]]:
        """Each subject, starting event and classes; none where the shared steps are not worth it."""
        if split.probe and all(len(classes) <= _MOST_EFFECTS for _, classes in split.classes):
            for subject, classes in split.classes:
                yield from ((subject[1], event, classes) for event in split.probe.starts[subject])

    def _digest(self, split: Split) -> Hashable:
        assert self.steps
        parts = [digest(it, self.steps.summary(*rest), self._keys) for it, *rest in self.orderings(split)]
        if not (parts and split.probe):
            return split.core, split.classes
        if split.probe.indirect or split.probe.doubts or "triggers" in self._keys:
            return split.core, tuple(parts), None
        # The orderings are the whole answer, whatever core led to them.
        if self.steps.entry == MANA:
            return frozenset(Counter(parts).items())
        return tuple(zip((subject for subject, *_ in self.orderings(split)), parts, strict=True)), None, None

    def _afford(self, boards: set[Any]) -> None:
        enforce(
            len(boards),
            MOST_BOARDS,
            "different boards for sets of one size; try fewer cards or a lower bound",
        )

    def _divide(
        self, arrangement: Arrangement, unruly: Sequence[Addition]
    ) -> tuple[Hashable, list[Addition], list[Addition]]:
        """The key of the core, the core and the riders."""
        counted = self._counted(arrangement)
        timed: list[tuple[int, Addition]] = []
        untimed: list[tuple[int, Addition]] = []
        riders = []
        for each in arrangement:
            form = self._form(each)
            if each.card not in counted and not form.acts:
                continue
            if (
                self._prober
                and each.card.passive
                and not (each.card in counted or each.mates or each in unruly)
            ):
                riders.append(each)
            else:
                part = (form.counted if each.card in counted else form.bare, each)
                (timed if self._is_timed(each, counted) else untimed).append(part)
        parts = [*sorted(untimed, key=lambda part: part[0]), *timed]
        cards = [each.card for _, each in parts]
        key = tuple((number, *map(cards.index, each.mates)) for number, each in parts)
        return key, [each for _, each in parts], riders

    def _surveys(self, additions: Iterable[Addition]) -> int:
        surveys = self.bearing.surveys
        for each in additions:
            surveys |= each.card.surveys
        return surveys

    def _counted(self, additions: Sequence[Addition]) -> set[Candidate]:
        """The cards whose being there could matter."""
        surveys = self._surveys(additions)
        counted = {each.card for each in additions if each.permanent and each.card.may_fit & surveys}
        return counted.union(
            *(each.mates for each in additions if each.card in counted or not each.card.passive)
        )

    def _is_timed(self, addition: Addition, counted: set[Candidate]) -> bool:
        form = self._form(addition)
        if addition.card in counted:
            # 613.7a: an ability that it is given may date from its own timestamp.
            return form.layered or "granted_layers" in self.bearing.needed
        return form.layered and form.acts and not addition.card.passive

    def _form(self, addition: Addition) -> _Form:
        if addition not in self._forms:
            lines, card = addition.lines, addition.card
            things = tuple(
                it if isinstance(it, str) else bool(it) for it in (addition.host, *addition.targets)
            )
            what = (card.controller, addition.permanent, addition.level, addition.chosen, things)
            bare = (*what, tuple((line.term, line.lasting) for line in lines))
            whole = (bare, card.traits)
            # Its own lines may read what it is, and an answer may give its name.
            seen = "triggers" in self._keys or any("self" in subterms_of(line.term) for line in lines)
            self._forms[addition] = _Form(
                any(line.acts for line in lines),
                any(line.layered for line in lines),
                self._numbers.setdefault(whole if seen else bare, len(self._numbers)),
                self._numbers.setdefault(whole, len(self._numbers)),
            )
        return self._forms[addition]
