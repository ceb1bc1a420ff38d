// Ticks last for the tab, so that one sheet can gather cards from several searches and pages.
const TICK = 'input[name="card"][form="sheet-form"]';
const address = new URLSearchParams(location.search);
const key = `reference-sheet:${address.get("game")}:${address.get("release") ?? ""}`;
const ticked = new Set(remembered());

function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(key)) ?? [];
  } catch {
    return [];
  }
}

function show() {
  for (const box of document.querySelectorAll(TICK)) box.checked = ticked.has(box.value);
  const button = document.getElementById("sheet-ticked");
  if (!button) return;
  button.disabled = !ticked.size;
  button.textContent = ticked.size ? `Of the ${ticked.size} ticked` : "Tick cards to choose";
  document.getElementById("sheet-clear").hidden = !ticked.size;
}

function changed() {
  show();
  try {
    sessionStorage.setItem(key, JSON.stringify([...ticked]));
  } catch {
    // Without storage, the ticks last as long as the page.
  }
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches(TICK)) return;
  if (target.checked) ticked.add(target.value);
  else ticked.delete(target.value);
  changed();
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "sheet-clear") return;
  ticked.clear();
  changed();
});

document.addEventListener("submit", (event) => {
  if (event.target.id !== "sheet-form") return;
  event.preventDefault();
  const parameters = new URLSearchParams(new FormData(event.target));
  parameters.delete("card");
  if (event.submitter?.name === "q") parameters.set("q", event.submitter.value);
  else for (const slug of ticked) parameters.append("card", slug);
  location.assign(`${event.target.action}?${parameters}`);
});

document.addEventListener("htmx:afterSettle", show);
addEventListener("pageshow", () => {
  ticked.clear();
  for (const slug of remembered()) ticked.add(slug);
  show();
});
show();
