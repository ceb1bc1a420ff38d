import { explain, requestHeaders } from "../site.js";
import { RulesEditor } from "./editor-rules.js";

const byId = (id) => document.getElementById(id);
const dataIn = (id) => JSON.parse(byId(id).textContent);

const form = byId("card-form");
const control = (name) => form.querySelector(`[name="${name}"]`);
const rules = byId("played") && new RulesEditor(form, dataIn("vocabulary"));
const announceChange = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

function showNotes() {
  const { errors, edited, wordings, fault } = dataIn("form-notes");
  for (const place of form.querySelectorAll('[id^="error-"]')) {
    const name = place.id.slice("error-".length);
    place.textContent = [...(errors[name] ?? []), ...(errors[`${name}-mark`] ?? [])].join(" ");
    control(name)?.setAttribute("aria-invalid", name in errors);
    control(name)?.setAttribute("aria-errormessage", place.id);
  }
  for (const field of form.querySelectorAll("[data-field]")) {
    field.classList.toggle("edited", edited.includes(field.dataset.field));
  }
  rules?.show(dataIn("played-notes"), wordings, fault, "abilities" in errors);
}

const controlBeside = (button) => control(button.closest("[data-field]").dataset.field);
const takesSeveral = (button) => "several" in button.parentElement.dataset;
const isWordOf = (button) => (word) => word.toLowerCase() === button.value.toLowerCase();

function wordsBeside(button) {
  const { value } = controlBeside(button);
  const words = takesSeveral(button) ? value.split(/[,;/]/) : [value];
  return words.map((word) => word.trim()).filter((word) => !["", "-", "?"].includes(word));
}

form.addEventListener("click", ({ target }) => {
  if (!target.matches(".suggestions button")) return;
  const words = wordsBeside(target);
  const others = words.filter((word) => !isWordOf(target)(word));
  const toggled = others.length < words.length ? others : [...words, target.value];
  controlBeside(target).value = takesSeveral(target) ? toggled.join(", ") : target.value;
  announceChange(controlBeside(target));
});

function showState() {
  const type = control("type").value;
  for (const field of form.querySelectorAll("[data-types]")) {
    const { types } = field.dataset;
    field.hidden = Boolean(type && types) && !types.split(" ").includes(type);
    field.dataset.mark = field.querySelector(".mark")?.value ?? "";
  }
  for (const button of form.querySelectorAll(".suggestions button")) {
    button.setAttribute("aria-pressed", wordsBeside(button).some(isWordOf(button)));
  }
  byId("remove-picture").hidden = !control("artwork").value;
}

form.addEventListener("input", ({ target }) => {
  // Typing a value takes back a mark such as "unknown".
  const mark = control(`${target.name}-mark`);
  if (mark && !(mark.value === "confirm" && target.name === "abilities")) mark.value = "";
  form.dataset.unsaved = "";
  showState();
});

form.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-add-row]")) return;
  const list = target.closest(".card-list");
  const total = control(`${list.dataset.prefix}-TOTAL_FORMS`);
  const row = list.querySelector("template").innerHTML.replaceAll("__prefix__", total.value++);
  list.insertAdjacentHTML("beforeend", row);
  list.lastElementChild.querySelector("input:not([type=hidden]), textarea").focus();
});

function setArtwork(digest) {
  control("artwork").value = digest;
  announceChange(control("artwork"));
}

async function upload(file, url) {
  const body = new FormData();
  body.set("picture", file);
  const answer = await fetch(url, { method: "POST", body, headers: requestHeaders() }).catch(() => null);
  if (!answer) throw new Error("The picture could not be sent.");
  if (answer.ok) return answer.text();
  throw new Error(explain({ status: answer.status, responseText: await answer.text() }));
}

byId("picture").addEventListener("change", async ({ target }) => {
  if (!target.files.length) return;
  const save = form.querySelector(".editor-save button");
  save.disabled = true;
  try {
    setArtwork(await upload(target.files[0], target.dataset.url));
    byId("picture-refusal").textContent = "";
  } catch (error) {
    byId("picture-refusal").textContent = error.message;
    target.value = "";
  }
  save.disabled = false;
});

byId("remove-picture").addEventListener("click", () => {
  byId("picture").value = "";
  byId("picture").focus();
  setArtwork("");
});

// An answer to older typing is dropped: the preview of the newer typing is on its way.
let isOutdated = false;
form.addEventListener("input", () => (isOutdated = true));
byId("preview").addEventListener("htmx:beforeRequest", () => (isOutdated = false));
byId("preview").addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap &&= !isOutdated));
byId("preview").addEventListener("htmx:afterSwap", showNotes);

// Trying a change opens another tab, and saves nothing.
form.addEventListener("submit", ({ submitter }) => submitter?.formTarget || delete form.dataset.unsaved);
addEventListener("beforeunload", (event) => "unsaved" in form.dataset && event.preventDefault());

showState();
showNotes();
