// Cards as buttons: a tile in play, a face in hand, a line in the Alien sequence.
// A `look` is what the decision adds to a card: { state, badge, note, short, alone }.

import { classes, el, picture } from "../dom.js";
import { counters, facts, inWords } from "./facts.js";

const CARD_TYPES = ["animalia", "resource", "environment", "alien", "deckend"];

// Cards that nothing tells apart lie in one pile.
export function piled(position, cards, lookOf, mayPile = () => true) {
  const piles = new Map();
  for (const card of cards) {
    const look = lookOf(card);
    const carries = position.behind(card).length || position.attachedTo(card).length;
    const alone = carries || look.alone || !mayPile(card);
    const key = JSON.stringify([{ ...card, id: alone ? card.id : null }, look]);
    if (!piles.has(key)) piles.set(key, { card, look, ids: [] });
    piles.get(key).ids.push(card.id);
  }
  // Like stays beside like, and what is still to pick stays under the pointer.
  const slugs = cards.map((card) => card.slug);
  const rank = ({ card, look }) => slugs.indexOf(card.slug) * 4 + (card.exhausted ? 2 : 0) + (["chosen", "proposed"].includes(look.state) ? 1 : 0);
  return [...piles.values()].sort((one, other) => rank(one) - rank(other));
}

function button(position, { card, look, ids }, shape, ...children) {
  const { type } = position.printed(card);
  const size = card.defense != null && `${card.damage}/${card.defense}`;
  const spoken = [card.name, ids.length > 1 && `${ids.length} copies`, size, ...facts(position, card), look.badge, look.state === "offered" && "can be picked", look.note];
  return el(
    "button",
    {
      type: "button",
      class: classes("card", shape, `is-${CARD_TYPES.includes(type) ? type : "other"}`, card.token && "token", card.exhausted && "exhausted", look.state, look.hinted && "hinted", ids.length > 1 && "pile"),
      "data-cards": ids.join(" "),
      "aria-label": spoken.filter(Boolean).join(", "),
    },
    children,
    ids.length > 1 && el("span", { class: "copies" }, `×${ids.length}`),
    look.badge && el("span", { class: "role" }, look.badge),
  );
}

function figure(card, printed, field) {
  const [now, was] = [card[field] ?? printed[field], card.printed?.[field]];
  const isChanged = was !== undefined;
  const isProposed = printed.proposed.includes(field);
  return el("b", { class: classes(isChanged && (now > was ? "raised" : "lowered"), isProposed && "proposal") }, now);
}

function stats(card, printed) {
  if ((card.defense ?? printed.defense) == null) return null;
  return el("span", { class: "stats" }, figure(card, printed, "damage"), "/", figure(card, printed, "defense"));
}

function keywords(card) {
  const printed = card.printed?.keywords ?? card.keywords ?? [];
  const now = card.keywords ?? [];
  return [...now.map((word) => el(printed.includes(word) ? "span" : "ins", {}, word)), ...printed.filter((word) => !now.includes(word)).map((word) => el("del", {}, word))];
}

function food(card, printed) {
  const isChanged = card.printed?.yield !== undefined;
  if (!isChanged && !Object.keys(card.yield ?? {}).length) return null;
  return el("span", { class: classes("yield", isChanged && "changed") }, inWords(card.yield), printed.proposed.includes("yield") && "†");
}

function chips(card) {
  return [
    ...counters(card).map(([name, count]) => `${name} ×${count}`),
    card.printed?.corpse_value !== undefined && `worth ${card.corpse_value}`,
    card.printed?.traits && inWords(card.traits),
    card.effects?.length > 0 && (card.effects.length > 1 ? `${card.effects.length} effects` : "effect"),
    card.food_only && "food only",
    card.mark,
    card.new && "new",
  ].map((words) => words && el("span", {}, words));
}

export function tile(position, pile) {
  const { card } = pile;
  const printed = position.printed(card);
  return button(
    position,
    pile,
    "tile",
    el("span", { class: "name" }, card.name),
    el(
      "span",
      { class: "art" },
      picture(printed.portrait_url),
      el("span", { class: "head" }, food(card, printed), el("span", { class: "chips" }, chips(card))),
      card.exhausted && el("span", { class: "asleep" }, "exhausted"),
      el("span", { class: "keywords" }, keywords(card)),
    ),
    stats(card, printed),
    card.marked_damage > 0 && el("span", { class: "wounds" }, `−${card.marked_damage}`),
  );
}

export function face(position, pile) {
  const { card, look } = pile;
  const printed = position.printed(card);
  const remark = look.short ?? (card.value != null && `Worth ${card.value}`);
  return button(
    position,
    pile,
    "face",
    picture(printed.image_url) ?? el("span", { class: "plain" }, printed.cost),
    el("span", { class: "name" }, card.name),
    el("span", { class: "foot" }, stats(card, printed), remark && el("span", { class: "remark" }, remark)),
  );
}

export function line(position, pile) {
  return button(position, pile, "line", el("span", { class: "name" }, pile.card.name));
}
