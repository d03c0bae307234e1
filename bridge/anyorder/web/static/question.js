// The form for the question. Each kind gives its fields, its starting value, and what it still needs.

import { PERMANENTS, cardBox, looksLike } from "./cards.js";
import { button, el, rebuilt } from "./dom.js";
import * as field from "./fields.js";
import { activePlayer, labels, permanents, scenario } from "./scenario.js";

const FAMILIES = ["mana replacements", "counter replacements", "land changers", "attack rules"];
const NEEDS_PERMANENT = "Add a permanent to the board to ask about it.";

const likely = (...types) => (permanents().find((each) => looksLike(each, ...types)) ?? permanents()[0])?.handle;

function aboutPermanent(key, title, type, ...fields) {
  return {
    title,
    fields: [field.one(key, "Permanent", field.somePermanent), ...fields],
    start: (subject) => ({ [key]: subject ?? likely(type) }),
    needs: (check) => !check[key] && NEEDS_PERMANENT,
  };
}

// A list of mappings under `key`, each in a box of its own.
const each = (key, title, fields, least) => (check, id) => (check[key] ??= []).map((item, index, items) =>
  el("div", { className: "editor fields", role: "group", "aria-label": title(item, index) },
    items.length > least && el("div", { className: "title" }, el("h3", {}, title(item, index)),
      button("Remove", () => (items.splice(index, 1), rebuilt(`${id}-${key}`)), { className: "link" })),
    field.render(fields, item, `${id}-${index}`)));

const instruction = (subject = likely("creature")) => ({ to: subject ? [subject] : [], counters: { "+1/+1": 1 } });
const INSTRUCTION = [
  field.ordered("to", "On", field.anything),
  field.counters("counters", "Counters to put"),
  field.one("by", "Put by", field.somePlayer, "the active player"),
  field.one("cause", "Cause", field.words("cost", "combat_damage", "turn_based"), "an effect"),
];
const ARRIVAL = [
  field.one("controller", "Controller", field.somePlayer, "the active player"),
  field.number("x", "X"),
  field.one("cast", "Was it cast?", field.yesOrNo, "as usual"),
  field.choices,
  field.more("How it arrives",
    field.number("kicked", "Times kicked"),
    field.text("mana_spent", "Mana spent", "WUB"),
    field.number("devoured", "Creatures devoured"),
    field.number("life_paid", "Life paid"),
    field.number("revealed", "Cards revealed"),
    field.number("convoked", "Creatures that convoked it"),
    field.one("cast_from", "Cast from", field.words("hand", "graveyard", "exile", "library", "command"), "not given"),
    field.one("escaped", "Did it escape?", field.yesOrNo, "not given"),
    field.one("impending", "Impending?", field.yesOrNo, "not given"),
    field.flag("spell_copy", "Copy of a spell"),
    field.flag("token", "Token"),
    field.copyOf,
    field.counters("with_counters", "Extra counters")),
];

function declaration(check, id) {
  const names = labels();
  const defenders = () => field.anything().filter(([handle]) => {
    const permanent = permanents().find((one) => one.handle === handle);
    return permanent ? looksLike(permanent, "planeswalker", "battle") : handle !== activePlayer().handle;
  }).sort(([, one], [, other]) => one.localeCompare(other));
  const attacker = ({ handle }) => field.one(handle, `${names.get(handle)} attacks`, defenders, "nothing");
  const own = activePlayer().battlefield;
  const attackers = (check.declare_attack ??= {});
  for (const handle of Object.keys(attackers)) {
    if (!own.some((permanent) => permanent.handle === handle)) delete attackers[handle];
  }
  const creatures = own.filter((one) => looksLike(one, "creature") || one.face_down || attackers[one.handle]);
  const others = own.filter((one) => !creatures.includes(one));
  const rest = others.length ? [field.more("Other permanents", ...others.map(attacker))] : [];
  return field.render([...creatures.map(attacker), ...rest], attackers, id);
}

const ORDER = field.one("order_matters", "Order matters", field.yesOrNo);
const LEGAL = field.one("legal", "It is legal", field.yesOrNo);
const TYPES = (expect, id) => {
  expect.types ??= [];
  return field.several("types", "It could produce exactly", field.colors("WUBRGC"))(expect, id);
};
// What a search can aim for, by the question that it asks.
const GOALS = { mana_from: ORDER, could_produce: TYPES, put_counters: ORDER, enter: ORDER, declare_attack: LEGAL, can_pay: LEGAL };

function search(check, id) {
  const side = check.unless ? "unless" : "where";
  const pool = { family: FAMILIES.includes(check.find.from) ? check.find.from : undefined };
  const family = field.one("family", "Cards to try", field.words(...FAMILIES), "a list of my own")(pool, id);
  family.querySelector("select").addEventListener("change", () => ((check.find.from = pool.family), rebuilt()));
  const turn = el("label", { className: "flag" }, el("input", {
    id: `${id}-unless`, type: "checkbox", checked: side === "unless",
    onchange: () => ((scenario.check = { find: check.find, [check.unless ? "where" : "unless"]: check[side] }), rebuilt()),
  }), "Find where this fails instead");
  const inner = check[side];
  return [
    family,
    field.render([
      field.number("up_to", "At most this many"),
      field.one("controller", "Added under", field.somePlayer, "the active player"),
      ...(pool.family ? [] : [field.cards("from", "The list")]),
    ], check.find, id),
    el("div", { className: "editor fields" },
      form(check, side, Object.keys(GOALS), "Make this happen", `${id}-goal`),
      field.within("expect", GOALS[kindOf(inner)])(inner, id), turn),
  ];
}

const QUESTIONS = {
  could_produce: aboutPermanent("could_produce", "What could it produce?", "land"),
  mana_from: aboutPermanent("mana_from", "What mana does it give?", "land",
    field.more("Which ability",
      field.one("tap", "With {T} in its cost", field.yesOrNo, "either"),
      field.number("ability", "Line of its text"),
      field.number("x", "X"),
      field.flag("unrestricted", "Even if it can't be activated now"))),
  put_counters: {
    title: "How many counters are put?",
    fields: [
      each("put_counters", (_, index) => `Instruction ${index + 1}`, INSTRUCTION, 1),
      (check, id) => button("Then put more", () => (check.put_counters.push(instruction()), rebuilt()), { id: `${id}-put_counters` }),
    ],
    start: () => ({ put_counters: [instruction()] }),
    needs: (check) => check.put_counters.some((one) => !one.to?.length || !one.counters) && "Say which counters go on what.",
  },
  enter: {
    title: "What does it enter with?",
    fields: [
      each("enter", (arrival) => arrival.card, ARRIVAL, 0),
      (check, id) => cardBox(`${id}-enter`, "Add an entering permanent", "Add a permanent that enters", (card, count) => {
        check.enter.push(...Array.from({ length: count }, () => ({ card })));
        rebuilt();
      }, PERMANENTS),
    ],
    start: () => ({ enter: [] }),
    needs: (check) => !check.enter.length && "Name the permanent that enters.",
  },
  resolve: {
    title: "What counters does a spell leave?",
    fields: [field.card("resolve", "Spell or ability"), ...field.EFFECT],
    start: () => ({}),
    needs: (check) => !check.resolve && "Name the spell or ability that resolves.",
  },
  attacks: {
    title: "Which attacks are legal?",
    fields: [field.one("attacks", "Attacking player", field.somePlayer)],
    start: () => ({ attacks: activePlayer().handle }),
  },
  declare_attack: { title: "Is this attack legal?", fields: [declaration], start: () => ({ declare_attack: {} }) },
  can_pay: aboutPermanent("can_pay", "Can it pay {T} or {Q}?", "creature",
    field.one("symbol", "Symbol", () => [["T", "tap"], ["Q", "untap"]])),
  inspect: aboutPermanent("inspect", "What is it right now?", "creature"),
  find: {
    title: "Which cards would make this happen?",
    fields: [search],
    start: (subject) => ({ find: { from: FAMILIES[0], up_to: 2 }, where: begin("mana_from", subject) }),
    needs: (check) => (!check.find.from && "List the cards to try.") || needs(check.where ?? check.unless),
  },
};

// A check remembers its kind where its key is still missing. Being a symbol, this is never written out.
const KIND = Symbol("kind");
const begin = (kind, subject) => ({ ...QUESTIONS[kind].start(subject), [KIND]: kind });
const kindOf = (check) => (check[KIND] ??= Object.keys(QUESTIONS).find((kind) => kind in check) ?? "could_produce");

export const needs = (check = scenario.check) => QUESTIONS[kindOf(check)].needs?.(check);

function form(owner, key, kinds, label, id) {
  const check = owner[key];
  const kind = kindOf(check);
  const subject = check.could_produce ?? check.mana_from ?? check.can_pay ?? check.inspect;
  const select = el("select", {
    id, onchange: () => ((owner[key] = begin(select.value, subject)), rebuilt()),
  }, kinds.map((value) => el("option", { value, selected: value === kind }, QUESTIONS[value].title)));
  return [el("label", { className: "field kind" }, el("span", {}, label), select), field.render(QUESTIONS[kind].fields, check, id)];
}

export const question = () => el("div", { className: "fields" }, form(scenario, "check", Object.keys(QUESTIONS), "Question", "ask"));
