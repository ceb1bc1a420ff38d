// Draws a position into the zones of templates/games/animalia/table.html.

import { face, line, piled, tile } from "./cards.js";
import { byId, classes, el, fill } from "../dom.js";
import { drawLog, letter } from "../log.js";
import { animate, whereCardsAre } from "../motion.js";
import { PILES } from "./position.js";

const LARGEST_TILE = 150;
const SMALLEST_TILE = 32;
const ROLES = { attacker: "Attacks", hunter: "Hunts", prey: "Hunted", defender: "Defends" };
const isWide = matchMedia("(min-width: 60rem)");

let drawn = null;

// `decisionLook` says how the pending decision shows on each card.
export function drawBoard(position, decisionLook = () => ({})) {
  const lookOf = (card) => ({ ...attackLook(position.view.attack, card), ...decisionLook(card) });
  const before = whereCardsAre();
  for (const [side, seat] of [["near", position.near], ["far", 1 - position.near]]) drawSide(position, side, seat, lookOf);
  const environment = position.card(position.view.environment);
  fill(byId("environment"), environment ? units(position, [environment], lookOf) : el("span", { class: "empty" }, "No Environment"));
  fill(byId("resolving"), units(position, position.view.resolving, lookOf));
  drawPhase(position);
  fitRows();
  if (position !== drawn) {
    drawLog(position);
    if (drawn?.near === position.near) animate(before, drawn, position);
  }
  drawn = position;
}

function attackLook(attack, { id }) {
  if (!attack) return {};
  if (id === attack.attacker) return { state: "fighting", badge: attack.prey == null ? ROLES.attacker : ROLES.hunter };
  if (id === attack.prey) return { state: "fighting", badge: ROLES.prey };
  return attack.defenders.includes(id) ? { state: "fighting", badge: ROLES.defender } : {};
}

function drawSide(position, side, seat, lookOf) {
  const player = position.view.players[seat];
  const standing = (cards) => cards.filter((card) => card.behind == null && !position.isInPlay(card.attached_to) && card.id !== position.view.environment);
  const row = (zone, title, children) => {
    const node = fill(byId(`${side}-${zone}`), children);
    node.setAttribute("aria-label", `${position.whose(seat)} ${title}`);
    node.dataset.seat = seat;
    return node;
  };
  const animals = row("animals", "Animalia", units(position, standing(player.animals), lookOf));
  // The fuller side borrows height from the other.
  animals.style.flexGrow = Math.min(2, Math.max(1, animals.querySelectorAll(".card").length / 10));
  row("resources", "Resources", units(position, standing(player.resources), lookOf));
  row("fields", "Field cards", units(position, standing(player.fields), lookOf));
  const held = piled(position, player.hand ?? [], lookOf).map((pile) => (side === "near" ? face : tile)(position, pile));
  row("hand", "hand", held).hidden = side === "far" && !player.hand;
  row("player", "score and piles", panel(position, seat, lookOf)).classList.toggle("active", position.view.active === seat);
}

// A card with what lies behind it in a Swarm and what is attached to it.
function units(position, cards, lookOf) {
  const mayPile = (card) => card.token || card.defense == null || card.behind != null;
  const tiles = (some) => piled(position, some, lookOf, mayPile).map((pile) => tile(position, pile));
  return piled(position, cards, lookOf, mayPile).map((pile) => {
    const rear = position.behind(pile.card);
    const attached = [pile.card, ...rear].flatMap((host) => position.attachedTo(host));
    if (!rear.length && !attached.length) return tile(position, pile);
    const title = rear.length ? `Swarm of ${rear.length + 1}` : "Attached";
    return el("div", { class: classes("unit", rear.length && "swarm"), role: "group", "aria-label": title }, tile(position, pile), el("div", { class: "followers" }, el("small", {}, title), tiles(rear), tiles(attached)));
  });
}

function panel(position, seat, lookOf) {
  const { view, seats } = position;
  const player = view.players[seat];
  const who = position.who(seat);
  const count = (name, words, number) => el("span", { "data-count": name }, el("b", {}, number), words);
  const pile = ([zone, title]) => {
    const isOffered = player[zone].some((card) => lookOf(card).state === "offered");
    const attributes = { type: "button", class: classes(isOffered && "offered"), "data-pile": zone, "data-seat": seat, "aria-label": `${position.whose(seat)} ${title}: ${player[zone].length}` };
    return el("button", attributes, el("b", {}, player[zone].length), zone === "corpses" ? "Corpses" : title);
  };
  const alien = (isUsed) => (card, index) => {
    const state = isUsed ? "used" : index === 0 && "next";
    return el("li", { class: state }, line(position, { card, look: lookOf(card), ids: [card.id] }));
  };
  return [
    el("h2", { title: seats[seat].name }, letter(position, seat), el("span", {}, seats[seat].name), who && el("small", {}, who)),
    el("div", { class: "totals" }, count("score", `of ${view.victory_target} points`, player.score), count("zoo_size", "Zoo", player.zoo_size), count("hand_size", "Hand", player.hand_size)),
    el("progress", { max: view.victory_target, value: player.score, "aria-label": `${position.whose(seat)} score` }),
    el("div", { class: "piles" }, Object.entries(PILES).filter(([zone]) => player[zone]).map(pile)),
    player.effects?.length > 0 && el("p", { class: "effects", tabindex: 0, title: player.effects.join("\n") }, player.effects.join(" ")),
    el("ol", { class: "aliens", "aria-label": `${position.whose(seat)} Alien sequence` }, player.used_aliens.map(alien(true)), player.aliens.map(alien(false))),
  ];
}

function drawPhase(position) {
  const { turn, active, phase } = position.view;
  const step = { main: "Main", combat: "Combat", start: "Start", end: "End" }[phase];
  byId("centre").dataset.seat = active;
  fill(byId("phase"), turn ? [el("b", {}, `${position.whose(active)} turn`), `Turn ${turn}`, step && ` · ${step}`] : [el("b", {}, "Opening hands"), active === position.you ? "You go first" : `${position.you === null ? position.seats[active].letter : "Opponent"} goes first`]);
}

// Tiles shrink, and wrap onto more lines, until their row holds them all.
function fitRows() {
  for (const row of document.querySelectorAll(".row")) {
    row.style.removeProperty("--tile");
    if (!isWide.matches || !row.children.length) continue;
    const overflows = () => row.scrollHeight > row.clientHeight || row.scrollWidth > row.clientWidth;
    let size = Math.min(LARGEST_TILE, row.clientHeight - 10);
    do row.style.setProperty("--tile", `${size}px`);
    while (overflows() && (size -= 3) >= SMALLEST_TILE);
  }
}

addEventListener("resize", fitRows);
