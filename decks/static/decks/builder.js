// Sends the builder's changes to the server one at a time and in order. Each request carries
// the list that the one before it left, so quick clicks are never lost.
const TYPING_PAUSE_MS = 200;

const form = document.getElementById("builder");
const byId = (id) => document.getElementById(id);

let queue = Promise.resolve();
let waiting = 0;
let typing = null;
let leaving = false;

const isUnsaved = () => waiting > 0 || typing !== null || "unsaved" in byId("save-state").dataset;

function send(values) {
  clearTimeout(typing);
  typing = null;
  waiting += 1;
  queue = queue
    .then(() => leaving || post(values))
    .catch(() => {}) // site.js shows the failure
    .finally(() => (waiting -= 1));
  return queue;
}

async function post(values) {
  const hadFocus = form.contains(document.activeElement);
  await htmx.ajax("POST", form.getAttribute("action"), { source: form, swap: "none", values });
  if (hadFocus && document.activeElement === document.body) {
    byId("deck-cards").focus({ preventScroll: true });
  }
  const name = byId("deck-name");
  if (!name.value && document.activeElement !== name) name.value = byId("save-state").dataset.title;
  showCopies();
}

function showCopies() {
  for (const label of form.querySelectorAll("[data-copies-of]")) {
    const row = form.querySelector(`[data-card="${label.dataset.copiesOf}"]`);
    label.textContent = row ? `× ${row.dataset.copies}` : "";
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter;
  send({ [name]: value });
});

form.addEventListener("input", ({ target }) => {
  if (!["name", "list", "visibility"].includes(target.name)) return;
  // Said at once, since the server may not be there to say it.
  byId("save-state").dataset.unsaved = "";
  byId("save-state").textContent = "Unsaved changes";
  clearTimeout(typing);
  typing = setTimeout(() => send({ action: "check" }), TYPING_PAUSE_MS);
});

form.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.xhr.getResponseHeader("HX-Redirect")) leaving = true;
});

byId("card-results").addEventListener("htmx:afterSwap", showCopies);
byId("card-search").addEventListener("submit", (event) => event.preventDefault());
byId("delete")?.addEventListener("submit", () => (leaving = true));

// The PDF is made from the saved deck.
byId("print")?.addEventListener("submit", async (event) => {
  if (!isUnsaved()) return;
  event.preventDefault();
  await send({ action: "save" });
  if (!isUnsaved()) event.target.submit();
});

window.addEventListener("beforeunload", (event) => {
  if (isUnsaved() && !leaving) event.preventDefault();
});

// A page that comes back from the browser's memory may hold a revision that is gone.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted && leaving) location.reload();
});

showCopies();
