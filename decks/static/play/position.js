// A table or a replay's frame, indexed for drawing.

export const PILES = { discard: "Discard", corpses: "Corpse Pile", archive: "Archive" };
const IN_PLAY = ["resources", "animals", "fields"];
const ZONES = [...IN_PLAY, "hand", "aliens", "used_aliens", ...Object.keys(PILES)];

export class Position {
  #places = new Map();

  constructor({ view, cards, seats, log, pending }) {
    Object.assign(this, { view, cards, seats, log });
    this.near = view.seat ?? 0;
    this.#add(pending?.revealed, "revealed");
    this.#add(view.resolving, "resolving");
    for (const player of view.players) for (const zone of ZONES) this.#add(player[zone], zone);
    this.inPlay = view.players.flatMap((player) => IN_PLAY.flatMap((zone) => player[zone]));
  }

  #add(cards, zone) {
    for (const card of cards ?? []) this.#places.set(card.id, { card, zone });
  }

  card(id) {
    return this.#places.get(id)?.card;
  }

  zone(id) {
    return this.#places.get(id)?.zone;
  }

  isInPlay(id) {
    return IN_PLAY.includes(this.zone(id));
  }

  isPutAway(id) {
    return this.zone(id) === "revealed" || this.zone(id) in PILES;
  }

  printed(card) {
    return this.cards[card.slug] ?? { name: card.name, proposed: [] };
  }

  behind(front) {
    return this.inPlay.filter((card) => card.behind === front.id);
  }

  attachedTo(host) {
    return this.inPlay.filter((card) => card.attached_to === host.id);
  }

  // The one seat that a person plays, or null if that is both or neither.
  get you() {
    const people = [0, 1].filter((seat) => this.seats[seat].player === "human");
    return people.length === 1 ? people[0] : null;
  }

  whose(seat) {
    if (this.you === null) return `${this.seats[seat].letter}’s`;
    return seat === this.you ? "Your" : "Opponent’s";
  }
}
