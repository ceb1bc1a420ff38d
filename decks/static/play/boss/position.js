import { BasePosition } from "../position.js";
import { face } from "./cards.js";

export const ZONES = ["left", "centre", "right"];
export const CENTRE = 1;

export class Position extends BasePosition {
  constructor(table) {
    super(table);
    for (const player of this.view.players) {
      this.add([player.boss], "boss");
      for (const zone of ["zones", "hand", "discard"]) this.add(player[zone], zone);
    }
  }

  // Which of its owner's three zones a card is in, or -1.
  zoneNumber(card) {
    return this.view.players[card.owner].zones.indexOf(card);
  }

  isGuarded(seat) {
    return Boolean(this.view.players[seat].zones[CENTRE]);
  }

  pileTitle() {
    return "discard";
  }

  faces(cards, lookOf) {
    return cards.map((card) => face(this, card, lookOf(card)));
  }

  words(card) {
    const { type, type_line, text } = this.printed(card);
    return [type_line, `Power ${card.power}`, type !== "boss" && `Endanger Level ${card.endanger_level}`, text].filter(Boolean);
  }

  facts(card) {
    const { hp, starting_hp } = this.view.players[card.owner];
    const isBoss = this.zone(card.id) === "boss";
    const zone = ZONES[this.zoneNumber(card)];
    return [isBoss && `${hp} of ${starting_hp} HP`, isBoss && (this.isGuarded(card.owner) ? "Guarded" : "Unguarded"), zone && `In the ${zone} zone`, card.rested && "Rested"].filter(Boolean);
  }
}
