// A table or a replay's frame, indexed for drawing.
//
// A game's own Position adds its cards, and gives `pileTitle(pile)`, `faces(cards, lookOf)`, and
// a card in words: `words(card)` for what is printed, and `facts(card)` for its present state.

export class BasePosition {
  #places = new Map();

  constructor({ view, cards, seats, log }) {
    Object.assign(this, { view, cards, seats, log });
    this.near = view.seat ?? 0;
  }

  add(cards, zone) {
    for (const card of cards ?? []) if (card) this.#places.set(card.id, { card, zone });
  }

  card(id) {
    return this.#places.get(id)?.card;
  }

  zone(id) {
    return this.#places.get(id)?.zone;
  }

  printed(card) {
    return this.cards[card.slug] ?? { name: card.name, proposed: [] };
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

  who(seat) {
    return seat === this.you ? "You" : { default: "Bot", expert: "Expert", random: "Random bot", passive: "Passive" }[this.seats[seat].player];
  }
}
