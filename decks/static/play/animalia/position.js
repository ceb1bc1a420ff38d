import { BasePosition } from "../position.js";
import { face, piled } from "./cards.js";
import { facts } from "./facts.js";

export const PILES = { discard: "Discard", corpses: "Corpse Pile", archive: "Archive", aside: "Set aside", revealed_hand: "Revealed hand", revealed_top: "Top of the Zoo" };
const IN_PLAY = ["resources", "animals", "fields"];
const ZONES = [...IN_PLAY, "hand", "aliens", "used_aliens", ...Object.keys(PILES)];

export class Position extends BasePosition {
  constructor(table) {
    super(table);
    const { view, pending } = table;
    this.add(pending?.revealed, "revealed");
    this.add(view.resolving, "resolving");
    for (const player of view.players) for (const zone of ZONES) this.add(player[zone], zone);
    this.inPlay = view.players.flatMap((player) => IN_PLAY.flatMap((zone) => player[zone]));
  }

  isInPlay(id) {
    return IN_PLAY.includes(this.zone(id));
  }

  isPutAway(id) {
    return this.zone(id) === "revealed" || this.zone(id) in PILES;
  }

  behind(front) {
    return this.inPlay.filter((card) => card.behind === front.id);
  }

  attachedTo(host) {
    return this.inPlay.filter((card) => card.attached_to === host.id);
  }

  pileTitle(pile) {
    return PILES[pile];
  }

  faces(cards, lookOf) {
    return piled(this, cards, lookOf).map((pile) => face(this, pile));
  }

  words(card) {
    const printed = this.printed(card);
    const size = printed.defense != null && `${printed.damage}/${printed.defense}`;
    return [printed.type_line, printed.cost && `Cost ${printed.cost}`, size, printed.text].filter(Boolean);
  }

  facts(card) {
    return facts(this, card);
  }
}
