// Looking cards up, and the box that completes their names.

import { el, toast } from "./dom.js";
import { scenario } from "./scenario.js";

const MOST_COPIES = 100;
export const PERMANENTS = { permanents: 1 };
const known = new Map();

async function get(route, query) {
  const response = await fetch(`api/${route}?${new URLSearchParams(query)}`);
  return response.json();
}

function custom(name) {
  const card = scenario.cards.find((each) => each.name?.toLowerCase() === name.toLowerCase());
  return card && { name: card.name, types: (card.type_line ?? "").split(/\s+/) };
}

export async function lookUp(name) {
  if (!custom(name) && !known.has(name)) {
    const card = await get("card", { name });
    known.set(name, card);
    if (card) known.set(card.name, card);
  }
  return custom(name) ?? known.get(name);
}

// By its printed types, which only decides what the page offers first.
export function looksLike(permanent, ...types) {
  const card = custom(permanent.card) ?? known.get(permanent.card);
  return Boolean(card?.types.some((type) => types.includes(type.toLowerCase())));
}

function splitCount(text) {
  const [, count, name] = text.trim().match(/^(?:(\d+)x?\s+)?(.*)$/is);
  return [Math.min(Number(count ?? 1), MOST_COPIES), name];
}

async function completions(typed, only) {
  const own = scenario.cards.map((card) => card.name).filter((name) => name?.toLowerCase().startsWith(typed.toLowerCase()));
  return [...own, ...(await get("names", { q: typed, ...only }))].slice(0, 8);
}

// An ARIA combobox. `pick` gets the card's proper name and the number of copies typed before it.
export function cardBox(id, label, placeholder, pick, only = {}) {
  const list = el("ul", { id: `${id}-list`, role: "listbox", hidden: true, "aria-label": "Card names" });
  const input = el("input", {
    id, placeholder, role: "combobox", autocomplete: "off", spellcheck: false, enterKeyHint: "done",
    "aria-label": label, "aria-autocomplete": "list", "aria-expanded": false, "aria-controls": list.id,
    oninput: offer, onkeydown: press, onblur: () => show([]),
  });
  let names = [];
  let current = -1;

  function show(offered, index = -1) {
    [names, current] = [offered, index];
    list.replaceChildren(...names.map((name, position) => el("li", {
      id: `${id}-${position}`, role: "option", "aria-selected": position === current,
      onmousedown: (event) => event.preventDefault(), onclick: () => choose(name),
    }, name)));
    list.hidden = !names.length;
    input.setAttribute("aria-expanded", !list.hidden);
    input.setAttribute("aria-activedescendant", current < 0 ? "" : `${id}-${current}`);
  }

  async function offer() {
    const typed = input.value;
    const [, name] = splitCount(typed);
    show(name ? names : []);
    const offered = name ? await completions(name, only) : [];
    if (input.value === typed && document.activeElement === input) show(offered);
  }

  // Enter takes the highlighted name, else the name as typed, else the only name that begins that way.
  async function choose(highlighted) {
    const typed = input.value.trim();
    if (!typed) return;
    const whole = highlighted ? null : await lookUp(typed);
    const [count, name] = whole ? [1, typed] : splitCount(typed);
    let card = await lookUp(highlighted ?? name);
    if (!card) {
      const offered = await completions(name, only);
      if (offered.length === 1 && offered[0].toLowerCase().startsWith(name.toLowerCase())) card = await lookUp(offered[0]);
      else if (offered.length) return show(offered, 0);
      else return toast(`There is no card called “${name}”.`);
    }
    input.value = "";
    show([]);
    pick(card.name, count);
  }

  function press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && names.length) show(names, (Math.max(current, step < 0 ? 0 : -1) + step + names.length) % names.length);
    else if (event.key === "Enter" && !event.isComposing) choose(names[current]);
    else if (event.key === "Escape" && names.length) show([]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return el("div", { className: "combobox" }, input, list);
}
