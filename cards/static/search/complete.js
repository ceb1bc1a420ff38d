// Autocomplete for any input with data-completions. With data-field, it holds that field's value.
const list = document.createElement("ul");
list.id = "completions";
list.className = "completions";
list.setAttribute("role", "listbox");
list.setAttribute("aria-label", "Suggestions");

let input = null;
let completions = [];
let chosen = -1;
let asking = null;

function close() {
  asking?.abort();
  list.remove();
  for (const name of ["aria-controls", "aria-activedescendant"]) input?.removeAttribute(name);
  completions = [];
  chosen = -1;
}

async function ask(target) {
  close();
  input = target;
  asking = new AbortController();
  const { completions: address, field } = input.dataset;
  const url = new URL(address, location.href);
  const typed = input.value.slice(0, input.selectionStart);
  url.searchParams.set("typed", field ? `${field}:"${typed}` : typed);
  try {
    const response = await fetch(url, { signal: asking.signal });
    if (response.ok) show((await response.json()).completions);
  } catch {
    // Suggestions are optional, and the search itself reports a server that cannot be reached.
  }
}

function show(found) {
  if (!found.length || document.activeElement !== input) return;
  completions = found;
  list.replaceChildren(...found.map(option));
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  input.after(list);
}

function option({ label, hint }, index) {
  const item = document.createElement("li");
  item.id = `completion-${index}`;
  item.setAttribute("role", "option");
  item.append(label, Object.assign(document.createElement("small"), { textContent: hint }));
  item.addEventListener("click", () => accept(index));
  return item;
}

function move(step) {
  const count = completions.length;
  chosen = chosen < 0 && step < 0 ? count - 1 : (chosen + step + count) % count;
  [...list.children].forEach((item, index) => item.setAttribute("aria-selected", index === chosen));
  input.setAttribute("aria-activedescendant", list.children[chosen].id);
}

function accept(index) {
  const { label, text } = completions[index];
  close();
  if (input.dataset.field) {
    input.value = label;
    return;
  }
  const restOfWord = /^[^\s()]*\s?/;
  input.value = text + input.value.slice(input.selectionStart).replace(restOfWord, "");
  input.setSelectionRange(text.length, text.length);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function handleKey({ key, target }) {
  const isOpen = completions.length > 0;
  if (key === "ArrowDown" && !isOpen) ask(target);
  else if (isOpen && (key === "ArrowDown" || key === "ArrowUp")) move(key === "ArrowUp" ? -1 : 1);
  else if (chosen >= 0 && (key === "Enter" || key === "Tab")) accept(chosen);
  else if (isOpen && key === "Escape") close();
  else return false;
  return true;
}

const completes = (event) => event.target.matches?.("input[data-completions]");

document.addEventListener("input", (event) => completes(event) && ask(event.target));
document.addEventListener("focusout", (event) => completes(event) && close());
document.addEventListener("keydown", (event) => {
  if (!completes(event) || event.isComposing) return;
  if (handleKey(event)) event.preventDefault();
  // The suggestions were for the place where the caret was.
  else if (["Enter", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) close();
});
// Otherwise the input would lose the focus, and the list would close before the click.
list.addEventListener("mousedown", (event) => event.preventDefault());
