// Arrow keys: left and right go through what can be picked, up and down through every card.

import { byId } from "./dom.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function neighbour(nodes, step) {
  const here = document.activeElement;
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const ordered = step > 0 ? [...nodes] : [...nodes].reverse();
  return ordered.find((node) => here.compareDocumentPosition(node) & side) ?? ordered[0];
}

document.addEventListener("keydown", (event) => {
  // A held Enter would answer one decision after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || event.target.closest("#log")) return;
  const layer = document.querySelector(":popover-open") ?? [...document.querySelectorAll("dialog[open]")].pop();
  const isSideways = ["ArrowLeft", "ArrowRight"].includes(event.key);
  const picks = ".card:is(.offered, .chosen, .proposed), .piles .offered, [data-option], #answers :is(button:enabled, a)";
  const nodes = layer?.querySelectorAll("button") ?? byId("board").querySelectorAll(isSideways ? picks : ".card");
  event.preventDefault();
  neighbour(nodes, step)?.focus();
});
