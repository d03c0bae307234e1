"""A model of rule 508.1 that tries every declaration. It shares nothing with the rule files.

Each invented card is written twice: as text for the compiler, and as plain Python in `Model`.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

ATTACKER = "you"

# What a creature's own text says.
CREATURE_TEXT = {
    "eager": "This creature attacks or blocks each combat if able.",
    "timid": "This creature can't attack or block alone.",
    "pack": "This creature can't attack unless at least three other creatures attack.",
    "loner": "This creature can only attack alone.",
    "follower": "This creature can't attack unless a creature with flying also attacks.",
    "leader": "If this creature attacks, creatures you control attack if able.",
    "joiner": "If a creature with flying attacks, this creature also attacks if able.",
    "paid": "This creature can't attack unless you pay {5}.",
    "flying": "Flying",
    "haste": "Haste",
    "defender": "Defender",
}

# What an enchantment's text says.
ENCHANTMENT_TEXT = {
    "tax": "Creatures can't attack you unless their controller pays {4} for each of those creatures.",
    "wide_tax": "Creatures can't attack you or planeswalkers you control unless their controller pays {3} "
    "for each of those creatures.",
    "shield": "Creatures with flying can't attack you.",
    "gate": "No more than one creature can attack you each turn.",
    "arena": "No more than two creatures can attack each turn.",
    "frenzy": "Creatures without flying attack each combat if able.",
    "lure": "Creatures with flying attack you each combat if able.",
    "dare": "Each opponent must attack you with at least one creature each combat if able.",
}


@dataclass(frozen=True)
class Creature:
    name: str
    text: frozenset
    goaded_by: frozenset
    tapped: bool
    sick: bool


@dataclass(frozen=True)
class Model:
    opponents: tuple
    creatures: tuple
    enchantments: tuple  # (kind, controller)
    planeswalkers: tuple  # their controllers
    battles: tuple  # their protectors

    @cached_property
    def defenders(self):
        """Each defender's name, with what it is and whose."""
        found = {name: ("player", name) for name in self.opponents}
        found |= {f"walker{n}": ("planeswalker", who) for n, who in enumerate(self.planeswalkers)}
        found |= {f"battle{n}": ("battle", who) for n, who in enumerate(self.battles)}
        return found

    def declarations(self):
        names = [creature.name for creature in self.creatures]
        for choices in product([None, *self.defenders], repeat=len(names)):
            yield {name: to for name, to in zip(names, choices, strict=True) if to}

    def _attackers(self, declaration):
        return [creature for creature in self.creatures if creature.name in declaration]

    def _controllers(self, kind):
        return [controller for other, controller in self.enchantments if other == kind]

    def breaks_a_restriction(self, declaration):
        attackers = self._attackers(declaration)
        attacked = list(declaration.values())
        for creature in attackers:
            text = creature.text
            others = [other for other in attackers if other is not creature]
            if (
                creature.tapped
                or (creature.sick and "haste" not in text)
                or "defender" in text
                or ("timid" in text and not others)
                or ("pack" in text and len(others) < 3)
                or ("loner" in text and others)
                or ("follower" in text and not any("flying" in other.text for other in others))
                or ("flying" in text and declaration[creature.name] in self._controllers("shield"))
            ):
                return True
        crowded = any(attacked.count(player) > 1 for player in self._controllers("gate"))
        return crowded or (len(attackers) > 2 and bool(self._controllers("arena")))

    def costs(self, declaration):
        costs = {
            (creature.name, "own") for creature in self._attackers(declaration) if "paid" in creature.text
        }
        for (name, to), (source, (kind, controller)) in product(
            declaration.items(), enumerate(self.enchantments)
        ):
            what, whose = self.defenders[to]
            if whose == controller and (kind, what) in {
                ("tax", "player"),
                ("wide_tax", "player"),
                ("wide_tax", "planeswalker"),
            }:
                costs.add((name, source))
        return costs

    def obeyed(self, declaration):
        total = sum(player in declaration.values() for player in self._controllers("dare"))
        for creature in self._attackers(declaration):
            to = declaration[creature.name]
            total += "eager" in creature.text
            total += sum(1 + (to in self.opponents and to != player) for player in creature.goaded_by)
            if "flying" in creature.text:
                total += self._controllers("lure").count(to)
            else:
                total += len(self._controllers("frenzy"))
        return total

    def conditional(self, declaration):
        """For each conditional ability whose condition is met, how many of its requirements are obeyed."""
        attackers = self._attackers(declaration)
        met = {
            (creature.name, "leader"): len(attackers) for creature in attackers if "leader" in creature.text
        }
        if any("flying" in creature.text for creature in attackers):
            joiners = [creature for creature in self.creatures if "joiner" in creature.text]
            met |= {
                (creature.name, "joiner"): creature in attackers
                for creature in joiners
                if self._able(creature)
            }
        return met

    def _able(self, creature):
        if creature.tapped or "defender" in creature.text or (creature.sick and "haste" not in creature.text):
            return False
        return "flying" not in creature.text or bool(set(self.defenders) - set(self._controllers("shield")))

    @cached_property
    def _allowed(self):
        return [
            (declaration, self.costs(declaration), self.obeyed(declaration), self.conditional(declaration))
            for declaration in self.declarations()
            if not self.breaks_a_restriction(declaration)
        ]

    @cached_property
    def legal(self):
        return [
            declaration
            for declaration, costs, obeyed, met in self._allowed
            if not any(
                rival_costs <= costs
                and rival_met.keys() >= met.keys()
                and rival_obeyed + sum(rival_met[key] for key in met) > obeyed + sum(met.values())
                for _, rival_costs, rival_obeyed, rival_met in self._allowed
            )
        ]

    def answer(self):
        options = {
            creature.name: {declaration.get(creature.name, "none") for declaration in self.legal}
            for creature in self.creatures
        }
        return {
            "count": len(self.legal),
            "declarations": self.legal,
            "options": {name: sorted(choices) for name, choices in options.items()},
            "must_attack": [name for name, choices in options.items() if "none" not in choices],
            "max_requirements": max(obeyed for _, costs, obeyed, _ in self._allowed if not costs),
        }

    def scenario(self):
        """The same board as a scenario document."""
        cards = {}
        battlefields = {name: [] for name in (ATTACKER, *self.opponents)}

        def place(player, name, type_line, text="", **keys):
            cards[name] = {"name": name, "type_line": type_line, "oracle_text": text}
            battlefields[player].append({"card": name, **keys})
            return cards[name]

        for creature in self.creatures:
            kinds = sorted(creature.text)
            text = "\n".join(CREATURE_TEXT[kind] for kind in kinds)
            state = {"tapped": creature.tapped, "summoning_sick": creature.sick}
            keys = {"id": creature.name, "goaded_by": sorted(creature.goaded_by), **state}
            card = place(ATTACKER, " ".join(["Model", *kinds, "Ox"]), "Creature — Ox", text, **keys)
            card.update(power=1, toughness=1)
        for kind, controller in self.enchantments:
            place(controller, f"Model {kind}", "Enchantment", ENCHANTMENT_TEXT[kind])
        for name, (what, whose) in self.defenders.items():
            if what == "planeswalker":
                place(whose, "Model Walker", "Planeswalker", id=name).update(loyalty=3)
            elif what == "battle":
                place(ATTACKER, "Model Siege", "Battle — Siege", id=name, protector=whose).update(defense=3)
        players = {name: {"battlefield": battlefield} for name, battlefield in battlefields.items()}
        return {"cards": list(cards.values()), "players": players}
