"""The keys of the scenario format. The loader and the JSON Schema both go by these tables."""

from typing import NamedTuple, get_args

from anyorder.model import question


class Key(NamedTuple):
    shape: str  # one of the schema's definitions; "[shape]" is a list of them, or a single one
    meaning: str
    required: bool = False


Table = dict[str, Key]

CAUSES = ("effect", "cost", "combat_damage", "turn_based")
CAST_FROM = ("hand", "graveyard", "exile", "library", "command")
MAX_SPEED = 4
DIRECTIONS = ("left", "right")
FAMILIES = ("mana replacements", "counter replacements", "land changers", "attack rules")
STATUSES = ("incomplete", "error")
SYMBOLS = ("T", "Q")

_REMARKS = {"source": Key("text", "Where an expected value comes from."), "note": Key("text", "Free text.")}
_CHOSEN = Key("chosen", "The choices made for it.")
_TIMESTAMP = Key("integer", "Overrides the order that the file gives.")
_X = Key("count", "The value of X.")

SCENARIO: Table = {
    "version": Key("version", "The version of the format."),
    "name": Key("text", "What the scenario shows."),
    **_REMARKS,
    "players": Key("players", "Each player by name, in turn order.", required=True),
    "turn_order": Key("[reference]", "The players' names, where the order of keys can't be trusted."),
    "active": Key("reference", "Whose turn it is; by default the first player's."),
    "effects": Key("[effect]", "Spells and abilities that have resolved and still apply."),
    "cards": Key("[custom_card]", "Custom cards and tokens."),
    "checks": Key("[check]", "The questions. Each starts from the state as written."),
}
CUSTOM_CARD: Table = {
    "name": Key("text", "Its name.", required=True),
    "type_line": Key("text", "As printed: Creature — Elf Druid.", required=True),
    "mana_cost": Key("text", "As printed: {1}{G}."),
    "colors": Key("[text]", "Its colors; by default those of its mana cost."),
    "oracle_text": Key("text", "One ability on each line."),
    **{key: Key("text", f"Its printed {key}.") for key in ("power", "toughness", "loyalty", "defense")},
}
PLAYER: Table = {
    "battlefield": Key("[permanent]", "The permanents that this player controls."),
    "hand": Key("hand", "The cards in their hand, or how many there are."),
    **{zone: Key("[cards]", f"The cards in their {zone}.") for zone in ("graveyard", "exile")},
    "library": Key("count", "The number of cards in their library; by default enough."),
    "commanders": Key("[commander]", "Their commanders, wherever those are."),
    "life": Key("integer", "Their life total; by default their starting life."),
    "starting_life": Key("positive", "Their starting life total; 20 by default."),
    "speed": Key("speed", "Their speed, from 0 to 4; 0 by default."),
    "counters": Key("counters", "Counters on the player, by kind."),
    "mana_pool": Key("text", "Their unspent mana: UGG."),
    "team": Key("text", "Players who share this label are not opponents."),
    "monarch": Key("flag", "Whether they are the monarch."),
    "history": Key("history", "What they have done this turn."),
}
HISTORY: Table = {
    "lands_played": Key("count", "Lands that they played this turn."),
    "spells_cast": Key("count", "Spells that they cast this turn."),
    "life_gained": Key("count", "Life that they gained this turn."),
    "life_lost": Key("count", "Life that they lost this turn."),
    "cards_drawn": Key("count", "Cards that they drew this turn."),
    "creatures_died": Key("count", "Creatures that died under their control this turn."),
    "tokens_created": Key("count", "Tokens that they created this turn."),
    "attacked": Key("times", "Creatures that they attacked with this turn."),
    "damage_taken": Key("times", "Damage dealt to them this turn."),
    "permanents_left": Key("times", "Permanents of theirs that left the battlefield this turn."),
    "lands_entered": Key("times", "Lands that entered under their control this turn."),
    "commander_casts": Key("times", "Times they have cast a commander from the command zone this game."),
}
CARDS: Table = {
    "card": Key("name", "The card, by the name of the face that is up.", required=True),
    "count": Key("positive", "The number of copies."),
}
COMMANDER: Table = {**CARDS, "chosen": _CHOSEN}
PERMANENT: Table = {
    **CARDS,
    "id": Key("text", "A label to refer to it by."),
    "tapped": Key("flag", "Whether it is tapped."),
    "face_down": Key("flag", "Whether it is face down."),
    "token": Key("flag", "Whether it is a token copy of the card."),
    "commander": Key("flag", "Whether it is one of its owner's commanders."),
    "summoning_sick": Key("flag", "Whether it came under this control since its controller's turn began."),
    "entered_this_turn": Key("flag", "Whether it entered this turn, which implies summoning_sick."),
    "phased_out": Key("flag", "Whether it is phased out, along with what is attached to it."),
    "solved": Key("flag", "Whether it is a solved Case."),
    "activated_this_turn": Key("flag", "Whether its abilities have been activated this turn."),
    "damage": Key("count", "The damage marked on it."),
    "counters": Key("counters", "Its counters, by kind."),
    "attached_to": Key("reference", "The permanent or player that it is attached to."),
    "chosen": _CHOSEN,
    "exiled": Key("[cards]", "The cards exiled with it."),
    "copy_of": Key("name", "What it is a copy of: a card, or a permanent by its id or as Name#1."),
    "level": Key("positive", "A Class's level."),
    "protector": Key("reference", "A battle's protector."),
    "goaded_by": Key("[reference]", "The players who have goaded it."),
    "owner": Key("reference", "Its owner; by default its controller."),
    "timestamp": _TIMESTAMP,
}
_ONLY_ONCE_THERE = ("counters", "phased_out", "solved", "activated_this_turn", "damage")
ARRIVAL: Table = {
    **{key: value for key, value in PERMANENT.items() if key not in _ONLY_ONCE_THERE},
    "controller": Key("reference", "Whose control it enters under; by default the active player's."),
    "cast": Key("flag", "Whether it was cast; by default all but lands and tokens were."),
    "x": _X,
    "with_counters": Key("counters", "Counters added by the effect that moves it."),
    "spell_copy": Key("flag", "Whether it was a copy of a permanent spell."),
    "kicked": Key("times", "Whether it was kicked, or how many times."),
    "kicked_with": Key("[text]", "The kicker costs that were paid, as printed."),
    "mana_spent": Key("text", "The mana spent to cast it: WUG."),
    "devoured": Key("count", "The number of permanents that it devours."),
    "revealed": Key("count", "The number of cards revealed as it enters."),
    "convoked": Key("count", "The number of creatures that convoked it."),
    "life_paid": Key("count", "The life paid for it."),
    "cast_from": Key("cast_from", "The zone that it was cast from."),
    "escaped": Key("flag", "Whether it escaped."),
    "impending": Key("flag", "Whether its impending cost was paid."),
}
CHOSEN: Table = {
    "color": Key("[text]", "A color."),
    "colors": Key("[text]", "Several colors."),
    "land_type": Key("[text]", "A land type."),
    "creature_type": Key("[text]", "A creature type."),
    "player": Key("[reference]", "A player."),
    "players": Key("[reference]", "Several players."),
    "card_name": Key("[name]", "A card's name."),
    "number": Key("integer", "A number."),
    "mode": Key("[text]", "A mode, by its name or its number."),
    "direction": Key("direction", "A direction around the table."),
}
EFFECT_CHOSEN: Table = {
    **CHOSEN,
    "source": Key("reference", "A source of damage: a permanent, or an instant or sorcery."),
}
RESOLUTION: Table = {
    "controller": Key("reference", "Its controller; by default the active player."),
    "ability": Key("ability", "A chapter numeral, or a line of the card's text counted from 1."),
    "from": Key("reference", "The permanent whose ability it is."),
    "targets": Key("[reference]", "Its targets, in the order of the text."),
    "chosen": _CHOSEN._replace(shape="effect_chosen"),
    "x": _X,
}
EFFECT: Table = {
    "card": CARDS["card"],
    **RESOLUTION,
    "affected": Key("[reference]", "The permanents that it locked in; by default all that fit now."),
    "remaining": Key("count", "What is left of a shield that is partly used."),
    "timestamp": _TIMESTAMP,
}
INSTRUCTION: Table = {
    "to": Key("[reference]", "The permanents or players that get them.", required=True),
    "counters": Key("counters", "The counters to put, by kind.", required=True),
    "by": Key("reference", "Who puts them; by default the active player."),
    "cause": Key("cause", "What puts them; by default an effect."),
}
SEARCH: Table = {
    "from": Key("pool", "The cards to choose from, or the name of a family.", required=True),
    "up_to": Key("count", "The most cards in a set.", required=True),
    "controller": Key("reference", "Who gets the cards; by default the active player."),
}

CHECK: Table = {
    "expect": Key("expect", "Keys of the answer, with the values that they should have."),
    "ask": Key("[answer_key]", "The keys wanted; by default those under expect, or all."),
    "expect_status": Key("status", "The check passes when this is the outcome."),
    **_REMARKS,
}
# The key that asks each question, then those that may stand beside it.
QUESTIONS: dict[str, Table] = {
    "could_produce": {"could_produce": Key("reference", "What types of mana could this permanent produce?")},
    "mana_from": {
        "mana_from": Key("reference", "What mana can activating a mana ability of this permanent give?"),
        "tap": Key("flag", "Only abilities with {T} in the cost, or only those without."),
        "ability": Key("positive", "Only the ability on this line."),
        "x": _X,
        "unrestricted": Key("flag", "Keep the abilities that can't be activated now (602.5)."),
    },
    "can_pay": {
        "can_pay": Key("reference", "Could this permanent pay {T} or {Q} now?"),
        "symbol": Key("symbol", "The symbol to pay.", required=True),
    },
    "put_counters": {"put_counters": Key("[instruction]", "What counters can these instructions leave?")},
    "resolve": {"resolve": Key("name", "What counters can this spell or ability leave?"), **RESOLUTION},
    "enter": {"enter": Key("[arrival]", "What counters can these permanents enter with?")},
    "attacks": {"attacks": Key("reference", "How may this player attack?")},
    "declare_attack": {"declare_attack": Key("declaration", "May the active player attack like this?")},
    "inspect": {"inspect": Key("reference", "What are this permanent's characteristics?")},
    "find": {
        "find": Key("search", "Which smallest sets of cards make a check hold or fail?"),
        "where": Key("check", "The check that should hold."),
        "unless": Key("check", "The check that should fail."),
    },
}
ANSWER_KEYS: dict[str, tuple[str, ...]] = {
    kind.name: kind.keys for kind in get_args(question.Question) if kind is not question.Unclear
}
ANSWER: Table = {
    "types": Key("[text]", "The types of mana."),
    "pools": Key("[text]", "Every total of mana that can be added."),
    "triggers": Key("[name]", "The cards with an ability that triggers."),
    "order_matters": Key("flag", "Whether the order of replacement effects can change the result."),
    "ways": Key("count", "The number of complete runs."),
    "legal": Key("flag", "Whether it is allowed."),
    "counters": Key("outcomes", "For each recipient, every set of counters that it can end up with."),
    "trigger_x": Key("numbers_or_none", "For each permanent, the X in its enters trigger, or none."),
    "permanent_x": Key("numbers", "For each permanent, its X on the battlefield."),
    "mana_value": Key("mana_value", "The mana value; for enter, that of each permanent."),
    "count": Key("count", "The number of legal declarations."),
    "declarations": Key("[declaration]", "Every legal declaration."),
    "options": Key("options", "For each creature, all that it can attack; none for staying home."),
    "must_attack": Key("[reference]", "The creatures that attack in every legal declaration."),
    "max_requirements": Key("count", "The most requirements that can be obeyed without paying a cost."),
    "card_types": Key("[text]", "Its card types."),
    "subtypes": Key("[text]", "Its subtypes."),
    "supertypes": Key("[text]", "Its supertypes."),
    "colors": Key("[text]", "Its colors."),
    "power": Key("integer", "Its power; null if it has none."),
    "toughness": Key("integer", "Its toughness; null if it has none."),
    "controller": Key("reference", "Its controller."),
    "goaded": Key("flag", "Whether it is goaded."),
    "has_haste": Key("flag", "Whether it has haste."),
    "sets": Key("sets", "Every minimal set of cards."),
}

ALL_KEYS = frozenset().union(
    *(SCENARIO, CUSTOM_CARD, PLAYER, HISTORY, PERMANENT, ARRIVAL, CHOSEN, EFFECT, INSTRUCTION, SEARCH),
    *(CHECK, ANSWER, *QUESTIONS.values()),
)
