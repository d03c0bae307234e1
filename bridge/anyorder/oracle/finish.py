"""The last look at an ability with continuous effects, once its pronouns are settled."""

from typing import Any

from anyorder.model.terms import Term, subterms
from anyorder.oracle.chart import Reject
from anyorder.oracle.logic import both, head, holds, parts, rewrite, substitute, then, tidy
from anyorder.oracle.references import UNNAMED

SKIPPED = "skipped_sentence"  # a harmless sentence that was not parsed
_MANA_OR_COUNTERS = ("put", "same", "mixed", "each", "different")


def finish(ability: Any) -> Any:
    """Marks what defines a characteristic, and refuses what the board as given can't tell."""
    if head(ability) == "both":
        return both(*map(finish, parts("both", ability)))
    own = _without_grants(ability)
    changes: list[Any] = [part for part in subterms(own) if head(part) == "modify"]
    if head(ability) == "static":
        if any(holds(change, "x", "target", UNNAMED) for change in changes):
            raise Reject
        return _defining(ability)
    # 608.2h: a size was read as the effect began, and the effect itself may have changed it since.
    if any(holds(change, "power", "toughness") for change in changes):
        raise Reject
    if head(ability) == "spell" and any(change[1] == "self" for change in changes):
        raise Reject
    only_lasts = changes and not holds(own, *_MANA_OR_COUNTERS)
    if holds(own, SKIPPED):
        # No counters are put after a skipped sentence, since it notes that it changes permanents.
        only_puts = holds(own, "put") and not holds(own, *set(_MANA_OR_COUNTERS) - {"put"})
        if not (only_lasts or only_puts) or holds(own, "if"):
            raise Reject
        ability = tidy(substitute(ability, SKIPPED, "other"))
    if only_lasts and head(ability) in ("activated", "triggered"):
        return (*ability[:-1], _as_resolved(ability[-1]))
    return ability


def _without_grants(term: Term) -> Any:
    return rewrite(term, lambda part: "granted" if head(part) == "grant" else part)


def _as_resolved(instruction: Any) -> Any:
    """An ability that is listed left an effect, so a condition on all that it does held when it resolved."""
    steps = parts("then", instruction)
    lasting = [step for step in steps if holds(step, "until")]
    if len(lasting) != 1 or head(lasting[0]) != "if" or holds(lasting[0][3], "until"):
        return instruction
    return then(*(_as_resolved(step[2]) if step is lasting[0] else step for step in steps))


def _defining(ability: Any) -> Any:
    _, condition, effect = ability
    if (
        condition == "always"
        and effect[:2] == ("modify", "self")
        and all(map(_defines, parts("both", effect[2])))
    ):
        return ("static", "always", ("define", effect[2]))
    return ability


def _defines(edit: Any) -> bool:
    """604.3a: only colors, subtypes, power and toughness can be defined, and not by a choice."""
    if head(edit) in ("add", "set"):
        return edit[1][0] in ("color", "subtype") and not holds(edit, "chosen")
    return bool(head(edit) == "base_pt" or edit == ("clear", "color"))
