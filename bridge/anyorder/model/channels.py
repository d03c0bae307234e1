"""What an unread line might do, in words."""

from typing import Any

_CHANNELS = {
    "type": "change card types",
    "supertype": "change supertypes",
    "color": "change colors",
    "name": "change names",
    "keywords": "add or remove keywords",
    "abilities": "add or remove abilities",
    "pt": "change power or toughness",
    "goad": "goad",
    "mana_ability": "add mana",
    "mana_event": "change the mana that is produced",
    "mana_trigger": "trigger on mana",
    "tap_symbol": "change what can pay {T} or {Q}",
    "counter_event": "change how counters are put",
    "entering": "change the counters that a permanent enters with",
    "puts_counters": "put counters",
    "attack": "change which attacks are legal",
}


def might_do(channel: Any) -> str:
    return (
        f"change {channel[1]} types" if isinstance(channel, tuple) else _CHANNELS.get(channel, "do anything")
    )
