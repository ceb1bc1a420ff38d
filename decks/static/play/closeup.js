// Looking without acting: the large view of a card, and the cards of a pile.

import { byId, el, fill } from "./dom.js";

let position = null;
let lookOf = () => ({});
let shown = null;

export const idsOf = (node) => node.dataset.cards.split(" ").map(Number);

function cardAt({ target }) {
  const node = target.closest?.("[data-cards]");
  return node && position?.card(idsOf(node)[0]);
}

// `featured` is the card to show until the pointer or the focus finds another.
export function watch(newPosition, newLookOf = () => ({}), featured = null) {
  [position, lookOf] = [newPosition, newLookOf];
  showBeside(position.card(featured) ?? position.card(shown));
}

function largeView(card) {
  const printed = position.printed(card);
  const words = position.words(card);
  const plain = el("div", { class: "plain-face" }, el("b", {}, card.name), words.map((text) => el("p", {}, text)));
  const image = printed.image_url && el("img", { src: printed.image_url, alt: [card.name, ...words].join(". "), width: 630, height: 880, error: () => image.replaceWith(plain) });
  const { note } = lookOf(card);
  const present = position.facts(card);
  return [image || plain, el("div", { class: "about" }, note && el("p", { class: "why-not" }, note), printed.ignored?.length > 0 && el("p", { class: "why-not" }, `Not played by the engine: ${printed.ignored.join(" ")}`), present.length > 0 && el("p", {}, present.join(" · ")))];
}

function showBeside(card) {
  shown = card?.id;
  fill(byId("closeup"), card ? largeView(card) : el("p", { class: "empty" }, "Point at a card to read it. Right-click or press V to enlarge it."));
}

export function enlarge(card) {
  fill(byId("zoom-card"), largeView(card));
  byId("zoom").showModal();
}

function openPile({ pile, seat }) {
  const cards = position.view.players[seat][pile].toReversed();
  byId("pile-title").textContent = `${position.whose(Number(seat))} ${position.pileTitle(pile)} (${cards.length})`;
  const faces = position.faces(cards, lookOf);
  fill(byId("pile-cards"), faces.length ? faces : el("p", { class: "muted" }, "Nothing here yet."));
  byId("pile").showModal();
}

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => {
    const card = cardAt(event);
    if (card && card.id !== shown) showBeside(card);
  });
}

function enlargeAt(event) {
  const card = cardAt(event);
  if (!card) return;
  event.preventDefault();
  enlarge(card);
}

document.addEventListener("contextmenu", enlargeAt);
document.addEventListener("keydown", (event) => event.key === "v" && !event.ctrlKey && !event.metaKey && enlargeAt(event));

document.addEventListener("click", ({ target }) => {
  const pile = target.closest("[data-pile]");
  if (pile) openPile(pile.dataset);
  if (target.matches("#zoom, #pile")) target.close();
  for (const menu of document.querySelectorAll("details.more[open]")) if (!menu.firstElementChild.contains(target)) menu.open = false;
});
