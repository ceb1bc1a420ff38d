// The small menu beside a card that has several uses, or none.

import { byId, el, fill } from "./dom.js";

const menu = byId("card-menu");
const MARGIN = 6;

// Each item is { label, run }, and perhaps `tone`: quiet or hinted.
export function openMenu(anchor, note, items) {
  const choose = (run) => () => {
    closeMenu();
    run();
  };
  closeMenu();
  (anchor.closest("dialog") ?? byId("table")).append(menu);
  fill(menu, note && el("p", { role: "status" }, note), items.map(({ label, run, tone }) => el("button", { type: "button", class: tone, click: choose(run) }, label)));
  anchor.focus();
  menu.showPopover();
  const [card, own] = [anchor.getBoundingClientRect(), menu.getBoundingClientRect()];
  const above = card.top - own.height - MARGIN;
  menu.style.left = `${Math.max(MARGIN, Math.min(card.left, innerWidth - own.width - MARGIN))}px`;
  menu.style.top = `${above > 0 ? above : Math.max(0, Math.min(card.bottom + MARGIN, innerHeight - own.height))}px`;
  (menu.querySelector(".hinted") ?? menu.querySelector("button")).focus();
}

export function closeMenu() {
  if (menu.matches(":popover-open")) menu.hidePopover();
}
