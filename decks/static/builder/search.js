// The search beside the deck. Enter adds its first card, so a whole deck can be typed in.
import { morph } from "./morph.js";
import { request } from "./requests.js";
import { focusRow, keepingFocus, setUpRows } from "./rows.js";

const TYPING_PAUSE_MS = 100;
const FIELD_TERM = /[:=<>][^\s]*$|[:=]"[^"]*$/;

const form = document.getElementById("card-search");
const input = form.elements.q;
const results = document.getElementById("card-results");

let timer = null;
let latest = { address: null };
let onShown = null;
// Cards are added in the order in which they were typed, whichever answer comes first.
let adding = Promise.resolve();

export function focusSearch() {
  input.focus();
  input.select();
}

export function searchFor(query) {
  input.value = query;
  form.elements.kind.value = "";
  focusSearch();
  find();
}

// The same search again, since its release has other cards now.
export function refreshSearch() {
  latest = { address: null };
  find();
}

// Shows the results for what is in the form, and resolves to their HTML.
function find() {
  clearTimeout(timer);
  const address = `${form.dataset.results}&${new URLSearchParams({ q: input.value, kind: form.elements.kind.value })}`;
  if (address === latest.address) return latest.found;
  const show = (html) => {
    if (latest.address !== address) return html;
    keepingFocus(results, () => morph(results, html));
    results.querySelector("ul")?.scrollTo(0, 0);
    onShown();
    return html;
  };
  const showFailure = ({ message }) => {
    const notice = Object.assign(document.createElement("p"), { className: "small notice error", textContent: message });
    notice.setAttribute("role", "status");
    show(notice.outerHTML);
    if (latest.address === address) latest = { address: null };
    return "";
  };
  latest = { address, found: request(address).then(show, showFailure) };
  return latest.found;
}

function addFirst(pile, onChange, onMiss) {
  const typed = input.value.trim();
  if (!typed) return;
  const found = find();
  input.select();
  adding = adding.then(async () => {
    const list = new DOMParser().parseFromString(await found, "text/html").querySelector("[data-first]");
    // A near match is only ever offered.
    if (!list) return onMiss(`Nothing was added for “${typed}”.`);
    onChange(`${pile}add:${list.dataset.first}:${list.dataset.count}`, list.firstElementChild);
  });
}

// Suggestions would cover the results, so they come only for a field's value, as after "kw:".
function offerCompletions() {
  if (FIELD_TERM.test(input.value.slice(0, input.selectionStart))) {
    input.dataset.completions = form.dataset.terms;
  } else if (input.dataset.completions) {
    input.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
    delete input.dataset.completions;
  }
}

export function setUpSearch({ onChange, onResults, onMiss }) {
  onShown = onResults;
  setUpRows(results, onChange, focusSearch);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (target === input) offerCompletions();
    clearTimeout(timer);
    timer = setTimeout(find, target === input ? TYPING_PAUSE_MS : 0);
  });
  input.addEventListener("keydown", async (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && !input.hasAttribute("aria-activedescendant")) {
      event.preventDefault();
      addFirst(event.shiftKey ? "maybe-" : "", onChange, onMiss);
    } else if (event.key === "ArrowDown" && !input.hasAttribute("aria-controls")) {
      event.preventDefault();
      event.stopPropagation();
      await find();
      const first = results.querySelector("li");
      if (first) focusRow(first, "add");
    }
  });
}
