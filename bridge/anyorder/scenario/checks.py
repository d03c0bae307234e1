"""Reading a check: its question, and what is asked and expected of the answer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from anyorder import limits
from anyorder.cards.names import fold
from anyorder.model import question as model
from anyorder.model.errors import AnyorderError
from anyorder.model.question import Check, Question
from anyorder.model.state import Permanent, State
from anyorder.scenario import keys, values
from anyorder.scenario.expect import read_expect
from anyorder.scenario.nodes import Fields, Node
from anyorder.scenario.objects import Context, Listed, in_order
from anyorder.scenario.references import Namespace

_ANY_CHECK = {
    key: value._replace(required=False)
    for table in (keys.CHECK, *keys.QUESTIONS.values())
    for key, value in table.items()
}
_HOW_IT_CAME: dict[str, Callable[[Node], Any]] = {
    **dict.fromkeys(("cast", "spell_copy", "escaped", "impending"), Node.flag),
    **dict.fromkeys(("x", "devoured", "revealed", "convoked", "life_paid"), Node.count),
    "kicked": Node.times,
    "kicked_with": lambda node: tuple(map(values.mana_cost, node.items())),
    "mana_spent": values.mana,
    "with_counters": values.counters,
    "cast_from": lambda node: node.one_of(keys.CAST_FROM),
}


def read_check(node: Node, state: State, context: Context) -> Check:
    """A check that can't be read comes back with its `error`, so that the others still run."""
    status = None
    try:
        if (written := node.get("expect_status")) and not written.is_null:
            written.key = "expect_status"
            status = written.one_of(keys.STATUSES)
        return replace(_check(node, state, context), expect_status=status)
    except AnyorderError as error:
        kinds = _kinds(node)
        unclear = model.Unclear(kinds[0] if len(kinds) == 1 else None)
        return Check(unclear, expect_status=status, where=node.where, error=str(error))


def _kinds(node: Node) -> list[str]:
    return [kind for kind in keys.QUESTIONS if node.get(kind)]


def _check(node: Node, state: State, context: Context) -> Check:
    def known(name: str) -> bool:
        return context.names.knows(name) or context.catalog.knows(name)

    kinds = _kinds(node)
    if len(kinds) > 1:
        raise node.error(f"a check holds one question, but this has {' and '.join(kinds)}")
    if not kinds:
        node.fields(_ANY_CHECK, "a check", known)
        raise node.error(f"a check needs a question: one of {', '.join(keys.QUESTIONS)}")
    kind = kinds[0]
    fields = node.fields({**keys.QUESTIONS[kind], **keys.CHECK}, f"a check of {kind}", known)
    if kind not in fields or fields[kind].is_empty:
        raise node.error(f"{kind} has no value")
    for remark in ("note", "source"):
        if remark in fields and not fields[remark].is_empty:
            fields[remark].free_text()
    if kind == "enter":
        context = context._replace(names=Namespace(context.catalog, context.names))
    question = _question(kind, fields, state, context)
    expect = read_expect(fields["expect"], kind, context) if "expect" in fields else {}
    asked = [item.one_of(question.keys) for item in fields["ask"].items()] if "ask" in fields else []
    return Check(question, tuple(dict.fromkeys(asked or expect)), expect or None, where=node.where)


def _question(kind: str, fields: Fields, state: State, context: Context) -> Question:
    node, names = fields[kind], context.names
    latest = len(state.permanents) + len(state.effects)
    match kind:
        case "could_produce":
            return model.CouldProduce(names.permanent(node))
        case "mana_from":
            return model.ManaFrom(
                names.permanent(node),
                tap=fields["tap"].flag() if "tap" in fields else None,
                line=fields["ability"].integer(1) if "ability" in fields else None,
                x=fields["x"].count() if "x" in fields else None,
                unrestricted="unrestricted" in fields and fields["unrestricted"].flag(),
            )
        case "can_pay":
            return model.CanPay(names.permanent(node), fields["symbol"].one_of(keys.SYMBOLS))
        case "inspect":
            return model.Inspect(names.permanent(node))
        case "put_counters":
            limits.enforce(len(node.items()), limits.INSTRUCTIONS, "instructions", node.where)
            return model.PutCounters(tuple(_instruction(item, context) for item in _some(node).items()))
        case "resolve":
            return model.Resolve(replace(context.effect(node, fields), timestamp=latest + 1))
        case "enter":
            items = list(context.listed(_some(node), keys.ARRIVAL, context.active, len(state.permanents)))
            copies = context.permanents(items)
            stamped = in_order([permanent for each in copies for permanent in each], latest)
            sources = [item for item in items for _ in range(item.copies)]
            return model.Enter(tuple(map(_arrival, sources, stamped)))
        case "attacks":
            return model.Attacks(names.player(node))
        case "declare_attack":
            return model.DeclareAttack(names.declaration(node))
    return _find(fields, state, context)


def _some(node: Node) -> Node:
    if not node.items():
        raise node.error(f"{node.key}: the list is empty")
    return node


def _instruction(node: Node, context: Context) -> model.Instruction:
    fields = node.fields(keys.INSTRUCTION, "an instruction", context.names.knows)
    return model.Instruction(
        to=context.names.labels(_some(fields["to"])),
        counters=values.counters(fields["counters"]),
        by=context.player(fields.get("by")),
        cause=fields["cause"].one_of(keys.CAUSES) if "cause" in fields else "effect",
        defaults=tuple(key for key in ("by", "cause") if key not in fields),
    )


def _arrival(item: Listed, permanent: Permanent) -> model.Arrival:
    read: dict[str, Any] = {
        key: how(item.fields[key]) for key, how in _HOW_IT_CAME.items() if key in item.fields
    }
    cast = read.get("cast", not permanent.token and "land" not in permanent.shown.face.types)
    if "x" in read and not cast and not read.get("spell_copy"):
        raise item.fields["x"].error("x: only a permanent that was cast, or is a spell_copy, has an X")
    return model.Arrival(permanent, controller_given="controller" in item.fields, **read)


def _find(fields: Fields, state: State, context: Context) -> model.Find:
    search = fields["find"].fields(keys.SEARCH, "find", context.catalog.knows)
    conditions = [key for key in ("where", "unless") if key in fields]
    if len(conditions) != 1:
        raise fields["find"].error('find needs either "where" or "unless"')
    inner = fields[conditions[0]]
    if inner.get("find") or inner.get("expect_status"):
        raise inner.error(f"the check under {inner.key} can't be a find, or have expect_status")
    check = _check(inner, state, context)
    if not check.expect:
        raise inner.error(f'the check under {inner.key} needs the key "expect"')
    source = search["from"]
    pool: Any
    if isinstance(source.value, str) and (
        fold(source.value) in keys.FAMILIES or not context.catalog.knows(source.value)
    ):
        pool = source.one_of(keys.FAMILIES, f"a list of cards, or one of {', '.join(keys.FAMILIES)}")
    else:
        pool = tuple({shown.name: shown for shown in context.catalog.cards(source)}.values())
    controller = context.player(search.get("controller"))
    return model.Find(pool, search["up_to"].count(), controller, check, holds="where" in fields)
