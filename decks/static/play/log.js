// The game's log, by turns, scrolled to what is new.

import { byId, el, fill } from "./dom.js";
import { inPerson, reworded } from "./seat-names.js";

export const letter = (position, seat, word = position.seats[seat].letter) => el("b", { class: "letter", "data-seat": seat }, word);

function words(position, text) {
  const { seat, who, rest } = reworded(position, text);
  return seat === null ? rest : [letter(position, seat, who), rest];
}

export function drawLog(position) {
  const turns = new Map();
  for (const entry of position.log) turns.set(entry.turn, [...(turns.get(entry.turn) ?? []), entry]);
  const sections = [...turns].map(([turn, entries]) => {
    const { active } = entries[0];
    return el(
      "section",
      { "data-seat": turn ? active : null },
      el("h3", {}, turn ? `Turn ${turn} · ${position.whose(active)} turn` : "Opening hands"),
      el("ol", {}, entries.map((entry) => el("li", { class: entry.new && "new" }, words(position, entry.text)))),
    );
  });
  const log = fill(byId("log"), sections);
  log.scrollTop = log.scrollHeight;
  const first = log.querySelector(".new");
  if (first) log.scrollTop = Math.min(log.scrollTop, first.offsetTop - 24);
}

export const news = (position) => position.log.filter((entry) => entry.new).map((entry) => inPerson(position, entry.text));
