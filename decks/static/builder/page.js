// Joins the builder's controls to its draft, and draws what the server answers.
import { countsAfter, describe, readCounts, showCounts } from "./counts.js";
import { Draft } from "./draft.js";
import { openImport, setUpImport } from "./importing.js";
import { morph } from "./morph.js";
import { refreshPreview, setUpPreviews } from "./previews.js";
import { keepingFocus, setUpCountFields, setUpRows } from "./rows.js";
import { setText, setUpSaving } from "./saving.js";
import { focusSearch, refreshSearch, searchFor, setUpSearch } from "./search.js";

const TYPING_PAUSE_MS = 500;
const READING_MS = 5000;
const YEAR_SECONDS = 365 * 24 * 60 * 60;
const TYPING = "Edit the text";

const byId = (id) => document.getElementById(id);
const form = byId("builder");
const fields = form.elements;
const workbench = form.parentElement;
const [path, query] = form.getAttribute("action").split("?");

const draft = new Draft(
  {
    path,
    scope: query ? `?${query}` : "",
    viewer: form.dataset.viewer,
    game: form.dataset.game,
    name: fields.name.value,
    visibility: fields.visibility.value,
    revision: Number(fields.revision.value),
    text: fields.list.value,
  },
  () => ({ group: fields.group.value, layout: fields.layout.value, shown: form.dataset.shown }),
);

// What was last done, to be spoken together with the verdict that follows from it.
let lastDone = "";
// The list that the deck's rows show, and the changes made to it since.
let drawnText = draft.work.text;
let undrawn = [];
const paneScrolls = {};
let complaintReadAt = 0;
let wasRefused = false;

function announce(text) {
  (document.querySelector("dialog[open] [data-announcer]") ?? byId("announcer")).textContent = text;
}

function complain(text) {
  const notice = byId("refusal");
  // Somebody who types on must still get to read it.
  const isFresh = performance.now() < complaintReadAt;
  const shown = isFresh ? notice.firstElementChild.textContent : "";
  if (text) complaintReadAt = performance.now() + READING_MS;
  setText(notice.firstElementChild, shown.includes(text) ? shown : `${shown} ${text}`.trim());
  notice.hidden = !shown && !text;
}

function dismiss() {
  complaintReadAt = 0;
  complain("");
}

const refreshCounts = () => showCounts(undrawn);

function makeChange(change, source) {
  const card = source.closest("[data-name]")?.dataset;
  const label = (card && describe(change, card.name)) ?? source.ariaLabel ?? source.textContent.trim();
  complain("");
  draft.change(change, label);
  lastDone = card ? `${label}: ${countsAfter(undrawn)("", card.key)} in the deck` : label;
}

function travel(verb, label) {
  if (label) lastDone = `${verb}: ${label}`;
  complain("");
}

// On a phone, which shows one pane at a time. Each keeps its own place.
function showPane(pane) {
  const [shown, lastScroll] = [workbench.dataset.pane, scrollY];
  workbench.dataset.pane = pane;
  if (pane !== shown && form.querySelector(".pane-switch").offsetParent) {
    paneScrolls[shown] = lastScroll;
    scrollTo(0, paneScrolls[pane] ?? workbench.offsetTop - 8);
  }
  for (const button of form.querySelectorAll("[data-show]")) button.ariaPressed = button.dataset.show === pane;
}

function showChecks() {
  const problems = document.querySelectorAll("#verdict [data-problem-text]").length;
  const advice = document.querySelectorAll("#deck-advice [data-advice]").length;
  Object.assign(byId("check-count"), {
    textContent: problems + advice,
    className: `badge ${problems ? "error" : "warning"}`,
    hidden: problems + advice === 0,
  });
}

function spokenVerdict() {
  const problem = document.querySelector("#verdict [data-problem-text]")?.textContent ?? "";
  return `${[...byId("builder-verdict").children].map((part) => part.textContent).join(", ")}. ${problem}`;
}

// The search, the closer look and the reading of lists must all be in the deck's release.
function followRelease(shown, scope) {
  if (shown === form.dataset.shown) return;
  Object.assign(form.dataset, { shown, scope });
  const rescoped = (address) => address.split("?")[0] + scope;
  const search = byId("card-search").dataset;
  Object.assign(search, { results: rescoped(search.results), terms: rescoped(search.terms) });
  byId("import-form").action = rescoped(byId("import-form").action);
  refreshSearch();
}

function showNews(text) {
  setText(byId("builder-news").firstElementChild, text);
  byId("builder-news").hidden = !text;
}

// A new deck gets its address while the page is open, and signing in must lead back to it.
function moveTo(address) {
  history.replaceState(null, "", address);
  const signIn = document.querySelector(".account-link[rel=nofollow]");
  if (signIn) signIn.search = new URLSearchParams({ next: address });
}

function drawAnswer({ parts, error, state, shown, exact_scope }) {
  followRelease(shown, exact_scope);
  for (const [id, html] of Object.entries(parts)) keepingFocus(byId(id), () => morph(byId(id), html));
  if (parts["builder-actions"]) htmx.process(byId("builder-actions"));
  if (wasRefused) dismiss();
  if (error) complain(error);
  wasRefused = state === "refused";
  drawnText = draft.work.text;
  readCounts();
  refreshPreview();
  showChecks();
  if (lastDone && !draft.work.changes.length) {
    announce(`${error ? "" : `${lastDone}. `}${spokenVerdict()}`);
    lastDone = "";
  }
}

function drawWork() {
  const { work, undoSteps, redoSteps } = draft;
  if (work.text === drawnText) undrawn = work.changes;
  refreshCounts();
  if (fields.list.value !== work.text.replaceAll("\r\n", "\n")) fields.list.value = work.text;
  if (document.activeElement !== fields.name) fields.name.value = work.name === fields.name.placeholder ? "" : work.name;
  fields.visibility.value = work.visibility;
  const title = work.name || "New deck";
  setText(document.querySelector("h1"), title);
  document.title = `${title} · ${document.title.split(" · ").at(-1)}`;
  if (work.revision && location.pathname !== work.path) moveTo(work.path + work.scope);
  for (const [name, steps] of [["undo", undoSteps], ["redo", redoSteps]]) {
    const button = form.querySelector(`[data-do=${name}]`);
    button.ariaDisabled = !steps.length;
    button.title = steps.at(-1)?.label ?? "";
  }
}

function acceptImport(how, { text, title, tags, description, pin }) {
  const isUnnamed = ["", fields.name.placeholder].includes(draft.work.name);
  const named = title && isUnnamed ? { name: title.slice(0, fields.name.maxLength) } : {};
  const fromFile = { tags, description, pinned_release: how === "replace" ? pin : "" };
  const details = Object.values(fromFile).some(Boolean) ? { ...named, fromFile } : named;
  lastDone = how === "merge" ? "Add a list" : "Replace the list";
  complain("");
  draft.change(`${how}:${text}`, lastDone, details);
  showPane("deck");
  byId("builder-cards").focus({ preventScroll: true });
}

// The seed goes with the change, so a request that is sent again deals the same deck.
function dealRandomDeck(button) {
  makeChange(`random:${Math.floor(Math.random() * 1e9)}:${byId("random-wishes").value}`, button);
}

function goToSearch(query) {
  showPane("search");
  if (query) searchFor(query);
  else focusSearch();
}

const COMMANDS = {
  undo: () => travel("Undone", draft.undo()),
  redo: () => travel("Redone", draft.redo()),
  dismiss,
  "dismiss-news": () => showNews(""),
  actions: (button) => (button.ariaExpanded = button.ariaExpanded !== "true"),
  retry: () => draft.send(),
  "keep-mine": () => draft.answer.rival && draft.keepMine(),
  "take-theirs": () => draft.answer.rival && draft.takeTheirs(),
  "save-as-new": () => draft.saveAsNew(form.dataset.new),
  import: openImport,
  random: dealRandomDeck,
  keys: () => byId("keys").showModal(),
  search: () => goToSearch(),
};

function commandFor({ key, target, ctrlKey, metaKey, shiftKey, altKey }) {
  const isTyping = target.matches("textarea, input:not([type=radio], [type=checkbox])");
  if (altKey || document.querySelector("dialog[open]:not(#closeup)")) return null;
  if (!ctrlKey && !metaKey) return isTyping ? null : { "/": "search", "?": "keys" }[key];
  if (key === "s") return "retry";
  // Just after Enter the search's text is selected, and it is the card that is to be undone.
  const isSpent = target.id === "card-query" && target.selectionEnd - target.selectionStart === target.value.length;
  const isUntouched = isSpent || (target.dataset.control === "copies" && !target.isBeingTyped);
  if (isTyping && !isUntouched) return null;
  return { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
}

draft.addEventListener("answer", ({ detail }) => drawAnswer(detail));
draft.addEventListener("news", ({ detail }) => showNews(detail));
draft.addEventListener("change", drawWork);

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest("button, [data-do]");
  if (button?.name === "change") makeChange(button.value, button);
  else if (button?.dataset.do) COMMANDS[button.dataset.do](button);
  else if (button?.dataset.show) showPane(button.dataset.show);
  else return;
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  COMMANDS[command]();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  draft.send();
});

document.addEventListener("input", ({ target }) => {
  if (target.form !== form) return;
  const { name, value } = target;
  if (name === "list") {
    const isSameEdit = target.isBeingTyped && draft.undoSteps.at(-1)?.label === TYPING;
    target.isBeingTyped = true;
    draft.edit({ text: value }, isSameEdit ? "" : TYPING, TYPING_PAUSE_MS);
  } else if (name === "name") {
    // A new deck's address is made from its name, so that waits until the name is whole.
    draft.edit({ name: value }, "", draft.work.revision ? TYPING_PAUSE_MS : 10 * TYPING_PAUSE_MS);
  } else if (name === "visibility") {
    draft.edit({ visibility: value });
  } else {
    document.cookie = `builder_${draft.work.game}_${name}=${value}; path=/decks/; max-age=${YEAR_SECONDS}; samesite=lax`;
    draft.redraw();
  }
});

for (const field of [fields.name, fields.list]) {
  field.addEventListener("blur", () => {
    field.isBeingTyped = false;
    draft.send().then(drawWork);
  });
}

readCounts();
drawWork();
showChecks();
showPane(workbench.dataset.pane);
setUpRows(byId("builder-cards"), makeChange);
setUpCountFields(makeChange, refreshCounts);
setUpSearch({ onChange: makeChange, onResults: refreshCounts, onMiss: complain });
setUpPreviews({ scope: () => form.dataset.scope, onOpen: refreshCounts, onFind: goToSearch, onFailure: complain });
setUpImport(acceptImport);
setUpSaving(draft, { announce, complain });
