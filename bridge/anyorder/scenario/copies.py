"""Following a `copy_of` that names a permanent back to a card."""

from dataclasses import replace

from anyorder.model.state import Permanent
from anyorder.scenario.nodes import Node, quoted


def follow_copies(known: dict[str, Permanent], waiting: dict[str, tuple[str, Node]]) -> None:
    """Completes, in `known`, each copy in `waiting`, which gives its original and where that is written."""
    while waiting:
        line = dict.fromkeys([next(iter(waiting))])
        while (original := waiting[last := next(reversed(line))][0]) in waiting:
            if original in line:
                raise waiting[last][1].error(f"copy_of: {quoted(original)} would be a copy of itself")
            line[original] = None
        for label in reversed(line):
            known[label] = _copy(known[label], known[waiting.pop(label)[0]])


def _copy(permanent: Permanent, original: Permanent) -> Permanent:
    if original.face_down or not original.copy_of:
        return replace(
            permanent, original=original.label, copy_of=original.shown, copy_of_face_down=original.face_down
        )
    return replace(
        permanent,
        original=original.label,
        copy_of=original.copy_of,
        copied_through=(original.shown, *original.copied_through),
        copy_of_face_down=original.copy_of_face_down,
    )
