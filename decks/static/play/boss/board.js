// Draws a position into the zones of templates/games/boss/table.html.

import { byId, classes, el, fill } from "../dom.js";
import { drawLog, letter } from "../log.js";
import { animate, whereCardsAre } from "../motion.js";
import { tile } from "./cards.js";
import { ZONES } from "./position.js";

const PHASES = { prepare: "Prepare", battle: "Battle" };
const MOST_PIPS = 12;

let drawn = null;

// `decisionLook` says how the pending decision shows on each card, and `decision` on each zone.
export function drawBoard(position, decisionLook = () => ({}), decision = null) {
  const attacking = ({ id }) => position.view.attackers.includes(id) && { state: "fighting", badge: "Attacks" };
  const lookOf = (card) => ({ ...attacking(card), ...decisionLook(card) });
  const before = whereCardsAre();
  drawSide(position, "near", position.near, lookOf, decision);
  drawSide(position, "far", 1 - position.near, lookOf, null);
  drawPhase(position);
  if (position !== drawn) {
    drawLog(position);
    if (drawn?.near === position.near) animate(before, drawn, position);
  }
  drawn = position;
}

function drawSide(position, side, seat, lookOf, decision) {
  const player = position.view.players[seat];
  const part = (name, title, children) => {
    const node = fill(byId(`${side}-${name}`), children);
    node.setAttribute("aria-label", `${position.whose(seat)} ${title}`);
    node.dataset.seat = seat;
    return node;
  };
  const zones = player.zones.map((card, number) => el("div", { class: "zone" }, card ? tile(position, card, lookOf(card)) : emptyZone(number, decision?.optionAt(number))));
  const isGuarded = position.isGuarded(seat);
  const lair = el("div", { class: classes("zone lair", isGuarded && "guarded") }, tile(position, player.boss, lookOf(player.boss)));
  const health = gauge("hp", player.hp, player.starting_hp, "HP", isGuarded ? "Boss guarded" : "Boss unguarded");
  const level = gauge("endanger_level", player.endanger_level, position.view.endanger_cap, "", "Endanger Level");
  part("side", "animals and Boss", side === "near" ? [zones, health, lair, level] : [health, lair, level, zones]);
  part("hand", "hand", position.faces(player.hand ?? [], lookOf)).hidden = side === "far" && !player.hand;
  part("player", "deck and piles", panel(position, seat)).classList.toggle("active", position.view.active === seat);
}

function emptyZone(number, option) {
  if (!option) return el("span", { class: "vacant" }, ZONES[number]);
  return el("button", { type: "button", class: "vacant offered", "data-option": option.id, "aria-label": option.label }, option.verb === "place" ? "Place here" : "Move here");
}

function gauge(name, value, most, unit, caption) {
  const pips = most <= MOST_PIPS && Array.from({ length: most }, (_, index) => el("i", { class: index < value && "full" }));
  return el("div", { class: `gauge ${name}` }, el("span", { "data-count": name }, el("b", {}, value), ` of ${most} ${unit}`), el("span", { class: "pips", "aria-hidden": "true" }, pips), el("small", {}, caption));
}

function panel(position, seat) {
  const { name } = position.seats[seat];
  const player = position.view.players[seat];
  const count = (field, words) => el("span", { "data-count": field }, el("b", {}, player[field]), words);
  const discard = { type: "button", "data-pile": "discard", "data-seat": seat, "aria-label": `${position.whose(seat)} discard: ${player.discard.length}` };
  return [
    el("h2", { title: name }, letter(position, seat), el("span", {}, name), position.who(seat) && el("small", {}, position.who(seat))),
    el("div", { class: "totals" }, count("deck_size", "Deck"), count("hand_size", "Hand"), el("div", { class: "piles" }, el("button", discard, el("b", {}, player.discard.length), "Discard"))),
  ];
}

function drawPhase(position) {
  const { turn, active, phase } = position.view;
  byId("centre").dataset.seat = active;
  fill(byId("phase"), el("b", {}, `${position.whose(active)} turn`), `Turn ${turn} · ${PHASES[phase]}`);
  for (const step of document.querySelectorAll("[data-phase]")) step.ariaCurrent = step.dataset.phase === phase ? "step" : null;
}
