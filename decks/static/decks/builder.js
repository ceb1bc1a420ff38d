// Sends the builder's changes to the server one at a time and in order. Each request carries
// the list that the one before it left, so quick clicks are never lost.
const TYPING_PAUSE_MS = 200;
const LONGEST_PRESS_MS = 600;

const form = document.getElementById("builder");
const byId = (id) => document.getElementById(id);

let queue = Promise.resolve();
let waiting = 0;
let typing = null;
let leaving = false;
let pointerUp = Promise.resolve();

const isUnsaved = () => waiting > 0 || typing !== null || "unsaved" in byId("save-state").dataset;

function send(values) {
  clearTimeout(typing);
  typing = null;
  waiting += 1;
  queue = queue
    .then(() => leaving || post(values))
    .catch(() => fail("The server could not be reached, so the last change was not made."))
    .finally(() => (waiting -= 1));
  return queue;
}

// Not htmx.ajax, which would add whichever button was clicked last to a queued request.
async function post(values) {
  const body = new URLSearchParams([...new FormData(form), ...Object.entries(values)]);
  const headers = { "HX-Request": "true" };
  const response = await fetch(form.getAttribute("action"), { method: "POST", headers, body });
  const html = await response.text();
  if (!response.ok) return fail(problemIn(html) ?? `The request failed (${response.status}).`);
  byId("request-failure").textContent = "";
  if (response.headers.has("HX-Redirect")) {
    leaving = true;
    return location.assign(response.headers.get("HX-Redirect"));
  }
  await pointerUp;
  // An answer to an older text must not replace what has been typed since.
  if (values.change && byId("deck-text").value !== body.get("list")) return post(values);
  show(html);
}

function problemIn(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  return page.querySelector("[data-problem]")?.textContent;
}

function fail(cause) {
  byId("request-failure").textContent = `${cause} Your list is still on this page.`;
}

function show(parts) {
  const hadFocus = form.contains(document.activeElement);
  htmx.swap(form, parts, { swapStyle: "none", settleDelay: 0 });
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

// An answer waits while a button is held down: replacing the button would swallow its click.
form.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("button")) return;
  pointerUp = new Promise((resolve) => {
    window.addEventListener("click", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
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
