// The keyboard on lists of cards. A list has one row in the tab order, and arrows reach the rest.
import { typedCount } from "./counts.js";

const CONTROLS = "a, button, input";

const rowsOf = (list) => [...list.querySelectorAll("li[data-key]")];

export function focusRow(row, control = "name") {
  (row.querySelector(`[data-control=${control}]`) ?? row.querySelector(CONTROLS)).focus();
}

function setTabStop(list) {
  const rows = rowsOf(list);
  const stop = rows.includes(list.lastVisited) ? list.lastVisited : rows[0];
  for (const row of rows) {
    for (const control of row.querySelectorAll(CONTROLS)) control.tabIndex = row === stop ? 0 : -1;
  }
}

// Runs `redraw`. If that takes the focused row away, the focus goes to the row now in its place.
export function keepingFocus(list, redraw) {
  const focused = document.activeElement;
  const hadFocus = list.contains(focused);
  const place = rowsOf(list).findIndex((row) => row.contains(focused));
  redraw();
  const rows = rowsOf(list);
  if (hadFocus && !focused.isConnected) {
    const row = rows[place] ?? rows.at(-1);
    // On the name, where one Enter too many changes nothing.
    if (row && list.isByKeyboard) focusRow(row);
    else list.focus({ preventScroll: true });
  }
  setTabStop(list);
}

function changeFor(key, row, inField) {
  const { pile = "", key: card, copies } = row.dataset;
  const isResult = row.matches(".found-cards > *");
  if (!isResult && !copies) return null;
  if (key.toLowerCase() === "m") return isResult ? `maybe-add:${card}` : `${pile}shift:${card}`;
  // In a count, a sign is the start of what is being typed.
  if (inField) return null;
  if (key === "+" || key === "=") return `${pile}add:${card}`;
  if (key === "-") return `${pile}remove:${card}`;
  if (key === "Delete" || key === "Backspace") return `${pile}set:0:${card}`;
  return /^\d$/.test(key) ? `${pile}set:${key}:${card}` : null;
}

// `onLeave` is called for the up arrow on the first row.
export function setUpRows(list, onChange, onLeave) {
  setTabStop(list);
  list.addEventListener("focusin", ({ target }) => {
    list.isByKeyboard = target.matches(":focus-visible");
    list.lastVisited = target.closest("li[data-key]") ?? list.lastVisited;
    setTabStop(list);
  });
  list.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const row = target.closest("li[data-key]");
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const rows = rowsOf(list);
    const inField = target.matches("input");
    const here = rows.indexOf(row);
    const ends = inField ? {} : { Home: 0, End: rows.length - 1 };
    const place = { ArrowUp: here - 1, ArrowDown: here + 1, ...ends }[key];
    const change = changeFor(key, row, inField);
    if (place === undefined && !change) return;
    event.preventDefault();
    if (change) onChange(change, row);
    else if (rows[place]) focusRow(rows[place], target.dataset.control);
    else if (place < 0) onLeave?.();
  });
}

// A count can be typed over. It takes effect on Enter, or when the focus leaves.
export function setUpCountFields(onChange, onCancel) {
  const on = (type, handle) =>
    document.addEventListener(type, (event) => event.target.matches?.("[data-control=copies]") && handle(event.target, event));

  function commit(input) {
    if (!input.isBeingTyped) return;
    input.isBeingTyped = false;
    const card = input.closest("[data-key]");
    const { pile } = input.closest("[data-pile]").dataset;
    const typed = typedCount(input.value.trim(), input.copies);
    if (typed) onChange(`${pile}set:${typed.replaceAll(":", ".")}:${card.dataset.key}`, card);
    else onCancel();
  }

  on("focusin", (input) => input.select());
  on("input", (input) => (input.isBeingTyped = true));
  on("focusout", commit);
  on("keydown", (input, { key }) => {
    if (key === "Enter") {
      commit(input);
      input.select();
    }
    if (key === "Escape") {
      input.isBeingTyped = false;
      onCancel();
    }
  });
}
