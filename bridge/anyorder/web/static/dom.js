// Building elements. Strings become text nodes, so a name can never become markup.

export function el(name, properties = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const button = (text, onclick, properties = {}) => el("button", { type: "button", onclick, ...properties }, text);

export const COLORS = { W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colorless" };

export function withSymbols(text) {
  return text.split(/\{([WUBRGC])\}/).map((piece, index) =>
    index % 2 ? el("span", { className: `mana m${piece}`, role: "img", "aria-label": COLORS[piece] }, piece) : piece);
}

export function toast(message) {
  const element = document.getElementById("toast");
  element.textContent = message;
  clearTimeout(element.timer);
  element.timer = setTimeout(() => (element.textContent = ""), 5000);
}

// Whoever changes the scenario says so here. `focus` is the id of what should have the focus afterwards.
export const changes = new EventTarget();
export const edited = () => changes.dispatchEvent(new Event("edited"));
export const rebuilt = (focus) => changes.dispatchEvent(new CustomEvent("rebuilt", { detail: focus }));
