// Keeps the chosen files in order, and asks for a new preview whenever anything changes.
const form = document.getElementById("import");
const picker = document.getElementById("import-picker");
const list = form.querySelector(".import-files");
const preview = document.getElementById("import-preview");
const link = document.getElementById("import-link") ?? { value: "" };
const files = new WeakMap();

let isNewSource = false;
let isSheetChosen = false;

const rows = () => [...list.children];
const isBase = (file) => /(^|[^a-z])base([^a-z]|$)/i.test(file.name);

function baseThenByName(one, other) {
  return isBase(other) - isBase(one) || one.name.localeCompare(other.name, "en", { numeric: true });
}

// A guess of the sheet, and a choice between two values, hold only for the file that they were made for.
function dropAnswers() {
  if (!isSheetChosen) document.getElementById("import-sheet")?.remove();
  for (const choice of preview.querySelectorAll("[name=choose]")) choice.remove();
}

function readLink(address, sheet = "") {
  form.elements.synced.value = sheet;
  isSheetChosen = false;
  link.value = address;
  isNewSource = true;
  list.replaceChildren();
  preview.replaceChildren();
  refresh();
}

async function add(chosen) {
  if (link.value) preview.replaceChildren();
  link.value = form.elements.synced.value = "";
  for (const file of chosen.sort(baseThenByName)) {
    // A copy, because a browser refuses to send a file that was saved again after it was chosen.
    const copy = new File([await file.arrayBuffer()], file.name);
    files.set(rows().find((row) => files.get(row).name === file.name) ?? newRow(file.name), copy);
  }
  dropAnswers();
  picker.value = "";
  isNewSource = true;
  refresh();
}

function newRow(name) {
  isSheetChosen = false;
  const row = document.getElementById("import-file").content.firstElementChild.cloneNode(true);
  row.querySelector("[data-name]").textContent = name;
  row.querySelector("input").ariaLabel = `Layer for ${name}`;
  row.querySelector("[data-earlier]").ariaLabel = `Move ${name} earlier`;
  row.querySelector("[data-remove]").ariaLabel = `Remove ${name}`;
  return list.appendChild(row);
}

function layerNamedAfter(file) {
  const stem = file.name.replace(/\.[^.]*$/, "").normalize("NFKD").replace(/\p{M}/gu, "");
  return stem.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(0, 50).replace(/^-|-$/g, "");
}

function refresh() {
  const sent = new DataTransfer();
  for (const row of rows()) sent.items.add(files.get(row));
  form.querySelector("[data-sent]").files = sent.files;
  const hasSource = sent.files.length > 0 || link.value.trim() !== "";
  form.querySelector("[data-chosen]").hidden = !hasSource;
  form.querySelector("[data-several]").hidden = sent.files.length < 2;
  if (hasSource) return htmx.trigger(form, "preview");
  htmx.trigger(form, "htmx:abort");
  preview.replaceChildren();
  document.getElementById("import-problem").replaceChildren();
}

form.addEventListener("change", ({ target }) => {
  if (target.matches("[data-encoding]")) form.elements.encoding.value = target.value;
  if (target === picker) add([...picker.files]);
  else if (target === link) readLink(link.value);
  else if (!target.matches("[data-quiet]")) {
    if (target.id === "sheet-name") document.getElementById("mode-sync").checked = true;
    isSheetChosen ||= Boolean(target.closest("#import-sheet"));
    refresh();
  }
});

form.addEventListener("click", (event) => {
  const { target } = event;
  const row = target.closest("li");
  if (target.matches("[data-sync]")) return readLink(target.dataset.sync, target.value);
  if (target.matches("[data-read-link]")) return readLink(link.value);
  if (target.matches("[data-forget]")) {
    if (!confirm(`Forget “${target.value}”? Its cards stay, and its next import starts afresh.`)) event.preventDefault();
    return;
  }
  if (target.matches("[data-earlier]")) row.after(row.previousElementSibling);
  else if (target.matches("[data-remove]")) {
    row.remove();
    picker.focus();
  } else if (target.matches("[data-own-layers]")) {
    for (const each of rows()) each.querySelector("input").value = layerNamedAfter(files.get(each));
  } else return;
  refresh();
});

preview.addEventListener("htmx:afterSettle", () => {
  if (isNewSource) preview.scrollIntoView({ block: "nearest" });
  isNewSource = false;
});

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("dragover", (event) => event.preventDefault());
form.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  add([...event.dataTransfer.files]);
});
