"""Whether a line is an enters trigger that uses the X of the spell (107.3m). The rest of it need not be read."""

import re

from anyorder.oracle.words import QUOTATION

_ENTERS = re.compile(
    r"When(?:ever)? ~(?: (?:or|and) (?:another|one or more|at least)[^,]*?| \w+(?: up)? or)? enters?\b"
)
_X = re.compile(r"\bX\b")
# 107.3c, 107.3f: text that defines X, or lets a player choose it as the ability resolves.
_OWN_X = re.compile(
    r"\b(?:where|and) X is\b|\bX is (?:the|equal|that|its)\b|\bpays? (?:(?:\{\w+\})*\{X\}|X\b)|\bmay reveal X\b"
)


def uses_spell_x(line: str) -> bool:
    bare = QUOTATION.sub("", line)
    return bool(_ENTERS.match(bare) and _X.search(bare.replace("{X}", "")) and not _OWN_X.search(bare))
