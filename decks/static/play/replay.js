// The replay viewer: the same board, a frame at a time.

import { byId, el, embedded, fill } from "./dom.js";
import { Position, drawBoard } from "./game.js";
import { news } from "./log.js";
import { enlarge, idsOf, watch } from "./closeup.js";
import { inPerson } from "./seat-names.js";
import { address, call, showFailure } from "./server.js";

const PAUSE = 900;
const OPPONENTS = { default: "The bot", expert: "The expert", passive: "A passive opponent", human: "A second player here" };
const root = byId("table");
const { frames, count } = embedded("index-json");
// With both seats on one screen: who came here from the table. The address does not keep it.
const seated = new URLSearchParams(location.search).get("seated") ?? "";
const slider = byId("slider");
const turnStarts = frames.filter((frame, index) => !index || frame.turn !== frames[index - 1].turn).map((frame) => frame.number);

let position, wanted, shown, timer;

function show(frame) {
  position = new Position(frame);
  shown = frame.number;
  drawBoard(position);
  watch(position);
  // The ending comes first, since a long line is cut off.
  const happened = frame.outcome ? [inPerson(position, frame.outcome.text), ...news(position)] : news(position);
  byId("tip").textContent = byId("tip").title = happened.join(" ");
  byId("place").textContent = `${shown + 1} of ${count}`;
  slider.setAttribute("aria-valuetext", `Position ${shown + 1} of ${count}, turn ${frame.view.turn}`);
  byId("scenario")?.setAttribute("href", address(`frames/${shown}/scenario/`, seated));
  byId("taking-over-form").action = `${root.dataset.base}frames/${shown}/take-over/`;
  byId("take-over").disabled = !frame.take_over;
  if (frame.take_over) offer(frame);
  history.replaceState(null, "", `?frame=${shown}`);
  root.dataset.frame = shown;
}

function offer({ take_over: { seats, opponents }, seats: players, view }) {
  fill(byId("seat"), seats.map((seat) => el("option", { value: seat, selected: seat === view.active }, `${players[seat].letter}: ${players[seat].name}`)));
  fill(byId("opponent"), opponents.map((name) => el("option", { value: name }, OPPONENTS[name] ?? name)));
}

// While one frame is on its way, only the last that was asked for is fetched next.
async function go(number) {
  slider.value = wanted = Math.max(0, Math.min(count - 1, number));
  if (root.getAttribute("aria-busy") === "true") return;
  root.setAttribute("aria-busy", "true");
  try {
    while (wanted !== shown) show(await call(address(`frames/${wanted}/`, seated)));
    showFailure("");
  } catch (error) {
    slider.value = wanted = shown;
    pause();
    showFailure(error.message);
  }
  root.setAttribute("aria-busy", "false");
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("run").textContent = "Play";
}

function run() {
  if (timer) return pause();
  if (wanted === count - 1) go(0);
  timer = setInterval(() => (wanted < count - 1 ? go(wanted + 1) : pause()), PAUSE);
  byId("run").textContent = "Pause";
}

const MOVES = {
  first: () => 0,
  "turn-back": () => turnStarts.findLast((start) => start < wanted) ?? 0,
  back: () => wanted - 1,
  forward: () => wanted + 1,
  "turn-forward": () => turnStarts.find((start) => start > wanted) ?? count,
  last: () => count,
};
const KEYS = { Home: "first", PageUp: "turn-back", ArrowLeft: "back", ArrowRight: "forward", PageDown: "turn-forward", End: "last" };

function move(number) {
  pause();
  go(number);
}

for (const [id, target] of Object.entries(MOVES)) byId(id).addEventListener("click", () => move(target()));
slider.addEventListener("input", () => move(Number(slider.value)));
byId("run").addEventListener("click", run);
byId("take-over").addEventListener("click", () => {
  pause();
  byId("taking-over").showModal();
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.metaKey || event.target.closest("dialog, #log")) return;
  event.preventDefault();
  move(MOVES[KEYS[event.key]]());
});

document.addEventListener("click", ({ target }) => {
  const node = target.closest("[data-cards]");
  if (node) enlarge(position.card(idsOf(node)[0]));
});

show(embedded("frame-json"));
slider.value = wanted = shown;
root.setAttribute("aria-busy", "false");
