// A pasted or uploaded list is shown line by line first. Nothing enters the deck until it is accepted.
import { morph } from "./morph.js";
import { request } from "./requests.js";

const TYPING_PAUSE_MS = 250;

const dialog = document.getElementById("import");
const form = document.getElementById("import-form");
const reading = document.getElementById("import-reading");
const blankReading = reading.innerHTML;
const { text, file } = form.elements;

let fixes = [];
let timer = null;
let latest = Promise.resolve();
let asked = 0;

export const openImport = () => dialog.open || dialog.showModal();

function read() {
  clearTimeout(timer);
  timer = null;
  const mine = ++asked;
  const body = new FormData(form);
  for (const fix of fixes) body.append("fix", fix);
  const isBlank = !text.value.trim() && !file.files.length;
  latest = (isBlank ? Promise.resolve(blankReading) : request(form.action, body)).then(
    (html) => mine === asked && morph(reading, html),
    ({ message }) => {
      if (mine !== asked) return;
      morph(reading, blankReading);
      Object.assign(reading.firstElementChild, { className: "notice error", textContent: message });
    },
  );
}

function toggleFix(button) {
  const rivals = [...button.parentElement.querySelectorAll("[data-fix]")].map((other) => other.value);
  const wasChosen = fixes.includes(button.value);
  fixes = fixes.filter((fix) => !rivals.includes(fix));
  if (!wasChosen) fixes.push(button.value);
  read();
}

function bringIn({ pasted = "", files = new DataTransfer().files }) {
  text.value = pasted;
  file.files = files;
  openImport();
  read();
}

export function setUpImport(onAccept) {
  form.addEventListener("input", ({ target }) => {
    // One source at a time, so that it is plain which one is being read.
    if (target === text) file.value = "";
    if (target === file) text.value = "";
    clearTimeout(timer);
    timer = setTimeout(read, target === text ? TYPING_PAUSE_MS : 0);
  });
  form.addEventListener("click", ({ target }) => target.matches("[data-fix]") && toggleFix(target));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (timer !== null) read();
    await latest;
    const result = document.getElementById("import-result");
    if (!result || !dialog.open) return;
    dialog.close();
    onAccept(event.submitter.value, { ...result.dataset });
    form.reset();
    fixes = [];
    read();
  });

  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData.getData("text");
    if (event.target.matches?.("textarea, #deck-name") || !pasted.trim().includes("\n")) return;
    event.preventDefault();
    bringIn({ pasted });
  });
  // A card's picture that is dragged within the page counts as a file too.
  let isOwnDrag = false;
  document.addEventListener("dragstart", () => (isOwnDrag = true));
  document.addEventListener("dragend", () => (isOwnDrag = false));
  for (const type of ["dragover", "drop"]) {
    document.addEventListener(type, (event) => {
      if (isOwnDrag || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") bringIn({ files: event.dataTransfer.files });
    });
  }
}
