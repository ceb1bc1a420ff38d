// Shows what changed between two positions: cards slide or arrive, and totals swell.

import { idsOf } from "./closeup.js";

const isStill = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { duration: 260, easing: "ease-out" };

const cards = () => [...document.querySelectorAll("#board .card")];

export function whereCardsAre() {
  if (isStill.matches) return new Map();
  return new Map(cards().flatMap((node) => idsOf(node).map((id) => [id, node.getBoundingClientRect()])));
}

export function animate(before, earlier, position) {
  if (isStill.matches) return;
  const moves = cards().map((node) => [node, before.get(idsOf(node)[0]), node.getBoundingClientRect()]);
  for (const [node, from, to] of moves) {
    if (!from) node.animate({ opacity: [0, 1], scale: [0.7, 1] }, TIMING);
    else if (from.x !== to.x || from.y !== to.y) node.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, TIMING);
  }
  for (const node of document.querySelectorAll("[data-count]")) {
    const { seat } = node.closest("[data-seat]").dataset;
    const [was, now] = [earlier, position].map(({ view }) => view.players[seat][node.dataset.count]);
    if (was !== now) node.firstChild.animate({ scale: [1.7, 1] }, { ...TIMING, duration: 700 });
  }
}
