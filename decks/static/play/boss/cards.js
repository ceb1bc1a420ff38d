// Cards as buttons: a tile in play, and a face in hand or in the discard.
// A `look` is what the decision adds to a card: { state, badge, note }.

import { classes, el, picture } from "../dom.js";

function button(position, card, look, shape, ...children) {
  const { type, colour } = position.printed(card);
  const level = type !== "boss" && `level ${card.endanger_level}`;
  const spoken = [card.name, `power ${card.power}`, level, ...card.keywords, ...position.facts(card), look.badge, look.state === "offered" && "can be picked", look.note];
  const attributes = {
    type: "button",
    class: classes("card", shape, type === "boss" && "is-boss", card.rested && "exhausted", look.state, look.hinted && "hinted"),
    "data-cards": card.id,
    "aria-label": spoken.filter(Boolean).join(", "),
  };
  const node = el("button", attributes, children, look.badge && el("span", { class: "role" }, look.badge));
  if (colour) node.style.setProperty("--frame", `#${colour}`);
  return node;
}

function figures(card, { type, proposed }) {
  const figure = (field) => el("b", { class: proposed.includes(field) && "proposal" }, card[field]);
  return [type !== "boss" && el("span", { class: "stats level" }, el("small", {}, "Level "), figure("endanger_level")), el("span", { class: "stats" }, figure("power"))];
}

function parts(position, card) {
  const printed = position.printed(card);
  const abilities = el("span", { class: "keywords" }, card.keywords.map((word) => el("span", {}, word)));
  const art = el("span", { class: "art" }, picture(printed.portrait_url), card.rested && el("span", { class: "asleep" }, "rested"), abilities);
  return [el("span", { class: "name" }, card.name), art, figures(card, printed)];
}

export const tile = (position, card, look) => button(position, card, look, "tile", parts(position, card));

export const face = (position, card, look) => button(position, card, look, "tile held", parts(position, card));
