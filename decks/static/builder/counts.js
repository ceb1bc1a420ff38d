// Copies of a card. A change shows in them at once, before the server has confirmed it.
const COUNTING = /^(?<pile>maybe-|)(?<verb>add|remove|set|shift):(?<target>.*)$/;

export const otherPile = (pile) => (pile ? "" : "maybe-");

let confirmed = new Map();

export function readCounts() {
  const rows = document.querySelectorAll("#builder-cards [data-copies]");
  confirmed = new Map([...rows].map(({ dataset }) => [`${dataset.pile}:${dataset.key}`, Number(dataset.copies)]));
}

// A function from a pile and a card to its copies, once these changes are made.
export function countsAfter(changes) {
  const counts = new Map(confirmed);
  const get = (pile, key) => counts.get(`${pile}:${key}`) ?? 0;
  const set = (pile, key, copies) => counts.set(`${pile}:${key}`, Math.max(copies, 0));
  for (const change of changes) {
    const { pile, verb, key, number } = parseChange(change) ?? {};
    if (verb === "add") set(pile, key, get(pile, key) + number);
    if (verb === "remove") set(pile, key, get(pile, key) - 1);
    if (verb === "set") set(pile, key, number);
    if (verb === "shift") {
      set(otherPile(pile), key, get(otherPile(pile), key) + get(pile, key));
      set(pile, key, 0);
    }
  }
  return get;
}

function parseChange(change) {
  const { pile, verb, target } = change.match(COUNTING)?.groups ?? {};
  if (!verb) return null;
  const parts = target.split(":");
  const [key, number = 1] = verb === "set" ? parts.reverse() : parts;
  return { pile, verb, key, number: Number(number) };
}

export function describe(change, name) {
  const { pile, verb, number } = parseChange(change) ?? {};
  const where = pile ? " (maybe pile)" : "";
  return {
    add: `Add ${number} ${name}${where}`,
    remove: `Remove 1 ${name}${where}`,
    set: number ? `Make it ${number} ${name}${where}` : `Take out ${name}${where}`,
    shift: `Move ${name} to the ${pile ? "deck" : "maybe pile"}`,
  }[verb];
}

// The count that typing means: "4", or a sum such as "+2", "-1" or "3+2". A sign alone is one copy.
// Anything else is left for the server to refuse.
export function typedCount(typed, copies) {
  const [, start, sign, step] = typed.match(/^(\d*)\s*([-+−–])\s*(\d*)$/) ?? [];
  if (!sign) return typed;
  return String(Math.max(Number(start || copies) + (sign === "+" ? 1 : -1) * Number(step || 1), 0));
}

export function showCounts(changes) {
  const copies = countsAfter(changes);
  for (const input of document.querySelectorAll("[data-control=copies]")) {
    input.copies = copies(input.closest("[data-pile]").dataset.pile, input.closest("[data-key]").dataset.key);
    if (input.isBeingTyped || input.value === String(input.copies)) continue;
    input.value = input.copies;
    // Setting a value puts the caret after it, where the next digit would be appended.
    if (input === document.activeElement) input.select();
  }
  for (const label of document.querySelectorAll("[data-held]")) {
    const held = String(copies("", label.parentElement.dataset.key) || "");
    if (label.textContent !== held) label.textContent = held;
  }
}
