// The table: draws the game, and turns clicks into answers.

import { byId, classes, el, embedded, fill } from "./dom.js";
import { Position, decisionOf, drawBoard, isHalfMade } from "./game.js";
import "./keys.js";
import { news } from "./log.js";
import { enlarge, idsOf, watch } from "./closeup.js";
import { closeMenu, openMenu } from "./menu.js";
import { inPerson } from "./seat-names.js";
import { Refusal, address, showFailure } from "./server.js";
import { Session } from "./session.js";

const STALE = "This game had moved on, perhaps in another tab. Here is where it stands now.";
const root = byId("table");
const session = new Session(embedded("table-json"));
const cannotHover = matchMedia("(hover: none)");

let position, decision, hint, remark;
// An undo that reaches the other seat is finished once its player is there.
let isUndoing = false;

const isBusy = () => root.getAttribute("aria-busy") === "true";

function lookOf(card) {
  const look = decision?.look(card) ?? {};
  return hint?.cards.includes(card.id) ? { ...look, hinted: true } : look;
}

function show() {
  const { table } = session;
  position = new Position(table);
  decision = decisionOf(session, position);
  hint = null;
  closeMenu();
  byId("pile").close();
  draw(decision?.pending.about);
  byId("announcer").textContent = [...news(position), byId("question").textContent].join(" ");
  if (table.covered) drawHandOver(table);
  else byId("hand-over").close();
}

function drawHandOver({ seats, view }) {
  const { letter, name } = seats[view.seat];
  byId("hand-over-title").textContent = `Pass the screen to ${letter} (${name})`;
  byId("hand-over-open").textContent = `I am ${letter}: show my hand`;
  byId("hand-over").showModal();
}

function draw(featured) {
  const { table } = session;
  const focused = document.activeElement.dataset.cards && idsOf(document.activeElement)[0];
  drawPrompt(table);
  drawTray();
  drawBoard(position, lookOf, decision);
  watch(position, lookOf, featured);
  byId("undo").disabled = !table.can_undo;
  byId("hint").disabled = byId("concede").disabled = !table.pending;
  byId("scenario")?.setAttribute("href", address(`frames/${table.frame}/scenario/`, session.seated));
  byId("replay").search = `frame=${table.frame}${session.seated === "" ? "" : `&seated=${session.seated}`}`;
  root.dataset.kind = decision?.pending.kind ?? "";
  root.dataset.step = table.step;
  return focused;
}

// For a mark that stays on the page. The focus stays with its card.
function redraw() {
  const focused = draw();
  (root.querySelector(`#board [data-cards~="${focused}"]`) ?? byId("question")).focus({ preventScroll: true });
}

function drawPrompt(table) {
  const [question, tip] = decision ? [decision.pending.prompt, decision.tip] : ending(table);
  byId("question").textContent = question;
  fill(byId("tip"), hint ? el("mark", {}, `Hint: ${hint.words}. ${hint.reason}`) : remark ? el("mark", {}, remark) : tip);
  byId("centre").classList.toggle("over", !table.pending && !table.covered);
  byId("afterwards").hidden = Boolean(table.pending || table.covered);
  fill(byId("answers"), decision?.buttons.map(answerButton));
}

function ending({ outcome, status, seats }) {
  if (status === "read_only") return ["This game cannot go on.", "The rules engine has changed since, and would play it differently."];
  if (!outcome) return ["", ""];
  if (outcome.winner === null) return ["Nobody wins.", outcome.text];
  if (position.you === null) return [`${seats[outcome.winner].name} (${seats[outcome.winner].letter}) wins!`, outcome.text];
  return [outcome.winner === position.you ? "You win!" : "You lose.", inPerson(position, outcome.text)];
}

function answerButton({ label, verb, option, primary, disabled, send, change }) {
  const click = () => {
    if (isBusy()) return;
    if (send) return request(send);
    change();
    redraw();
  };
  return el("button", { type: "button", class: classes(primary && "primary", option && hint?.option === option && "hinted"), "data-verb": verb, title: label, disabled, click }, el("span", {}, label));
}

// Cards to choose among that are not on the table are laid out over it.
function drawTray() {
  const cards = decision?.tray ?? [];
  fill(byId("tray"), position.faces(cards, lookOf)).hidden = !cards.length;
}

// Runs one request at a time. `send` may give a remark to show.
async function request(send, redisplay = advance) {
  if (isBusy()) return;
  root.setAttribute("aria-busy", "true");
  showFailure("");
  try {
    remark = await send();
    if (redisplay === advance && followedHint()) await advanceWithHint();
    else redisplay();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showFailure(error.status === 409 ? STALE : error.message);
    await session.reload().catch(() => showFailure(error.message));
    advance();
  } finally {
    root.setAttribute("aria-busy", "false");
  }
}

// Whether the card that a hint pointed at has just been played, and is now to be paid for.
const followedHint = () => decision?.pending.kind === "main" && session.pending?.kind === "pay" && hint?.cards.includes(session.pending.about);

// The payment on offer is then the one that the hint named.
async function advanceWithHint() {
  const given = await session.hint();
  show();
  hint = shownHint(given);
  drawHint();
}

// Enter then takes the proposed payment, and never ends a turn by accident.
function advance() {
  show();
  if (byId("hand-over").open) return;
  const next = decision?.pending.kind === "pay" ? root.querySelector("#answers .primary") : byId("question");
  next.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const node = event.target.closest("[data-cards]");
  if (!node || isBusy()) return;
  const card = position.card(idsOf(node)[0]);
  const result = decision?.click(card.id) ?? { items: [] };
  if (result.changed) {
    node.focus({ preventScroll: true });
    return redraw();
  }
  // The second half of a double click would land on whatever card has moved there.
  if (event.detail > 1) return;
  // Without a pointer to hover, a tap must be able to read a card as well as play it.
  const asksFirst = cannotHover.matches && result.label;
  if (result.send && !asksFirst) return request(result.send);
  const items = (result.items ?? [result]).map(({ label, option, send }) => ({ label, tone: hint?.option === option && "hinted", run: () => request(send) }));
  const { note } = lookOf(card);
  if (!items.length && !note) return enlarge(card);
  openMenu(node, note, [...items, { label: "Look closer", tone: "quiet", run: () => enlarge(card) }]);
});

// A place on the board that is an answer by itself, such as an empty zone.
document.addEventListener("click", (event) => {
  const id = event.target.closest("[data-option]")?.dataset.option;
  if (id && event.detail < 2) request(() => session.answer({ id }));
});

// A button can appear under the pointer between the two halves of a double click.
function dropSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("#answers, #afterwards, #undo, #hand-over, #card-menu, .more div")) return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("click", dropSecondClick, true);

function undo() {
  request(async () => {
    await session.undo();
    await finishUndo();
  });
}

async function finishUndo() {
  await session.undoWhile(isHalfMade);
  isUndoing = Boolean(session.table.covered);
}

const shownHint = (given) => ({ ...decision.hinted(given), reason: given.reason });

function drawHint() {
  draw(hint.cards[0] ?? decision.pending.about);
  byId("announcer").textContent = byId("tip").textContent;
  (root.querySelector("#answers .hinted") ?? root.querySelector(".hinted"))?.focus({ preventScroll: true });
}

function askForHint() {
  request(async () => {
    hint = shownHint(await session.hint());
  }, drawHint);
}

byId("undo").addEventListener("click", undo);
byId("hint").addEventListener("click", askForHint);
byId("concede").addEventListener("click", () => byId("conceding").showModal());
byId("concede-now").addEventListener("click", () => request(() => session.concede()));

byId("hand-over").addEventListener("cancel", (event) => event.preventDefault());
byId("hand-over").addEventListener("close", () => session.table.covered && show());
byId("hand-over-open").addEventListener("click", () =>
  request(async () => {
    await session.sitDown();
    if (isUndoing) await finishUndo();
  }),
);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
  byId({ u: "undo", h: "hint" }[event.key])?.click();
});

show();
root.setAttribute("aria-busy", "false");
