// How each kind of decision looks and what a click sends. Only the engine's options are ever sent.
//
// `click` gives one of: { send }, a request; { items }, a menu; { changed }, a mark on this page.

const LEADING = ["battle", "end_turn", "escape"];
const TIPS = {
  prey: "Click a glowing animal.",
  block: "Click a glowing animal to guard your Boss with it.",
  battle: "Click a glowing card. Others can join it before you name the target.",
  attack: "Click a target, or first click another of your own to Team Up.",
};

class Decision {
  constructor(session, position) {
    Object.assign(this, { session, position, pending: session.pending });
  }

  optionsOn(id) {
    return this.pending.options.filter((option) => option.card === id);
  }

  // What a click on one of the player's own zones would answer.
  optionAt() {}

  get tip() {
    return TIPS[this.pending.kind];
  }

  look({ id }) {
    if (this.optionsOn(id).length) return { state: "offered" };
    return id === this.pending.about ? { state: "subject" } : {};
  }

  sending(option) {
    const { label, verb, id } = option;
    return { label, verb, option: id, primary: LEADING.includes(verb), send: () => this.session.answer(option) };
  }

  click(id) {
    const items = this.optionsOn(id).map((option) => this.sending(option));
    // Stealth cannot be called off, so it is never done by a bare click.
    return items.length === 1 && items[0].verb !== "stealth" ? items[0] : { items };
  }

  get buttons() {
    return this.optionsOn(null).map((option) => this.sending(option));
  }

  hinted({ option, steps }) {
    return { words: steps.map((step) => step.label).join(". "), cards: [option.card], option: option.id };
  }
}

// A card is picked up with one click, and put down with another.
class Prepare extends Decision {
  held = null;

  optionAt(zone) {
    return this.held === null ? undefined : this.optionsOn(this.held).find((option) => option.number === zone);
  }

  // What the held card would do to one that is in a zone.
  #optionOn(card) {
    return card.owner === this.pending.seat ? this.optionAt(this.position.zoneNumber(card)) : undefined;
  }

  get tip() {
    if (this.held !== null) return `Click a glowing zone for ${this.position.card(this.held).name}, or click it again to put it back.`;
    return this.pending.options.some((option) => option.verb === "place") ? "Click a card, then a zone." : "Nothing more can be placed. Click an animal to move it.";
  }

  look(card) {
    if (card.id === this.held) return { state: "chosen" };
    const option = this.#optionOn(card);
    if (option) return { state: "offered", badge: option.verb === "place" ? "Replace" : "Swap" };
    const note = this.pending.unavailable.find((entry) => entry.card === card.id)?.reason;
    if (note) return { state: "unavailable", note };
    return this.held === null ? super.look(card) : {};
  }

  click(id) {
    const option = this.#optionOn(this.position.card(id));
    if (option) return this.sending(option);
    const isPutDown = id === this.held;
    if (!isPutDown && !this.optionsOn(id).some(({ number }) => number !== null)) return super.click(id);
    this.held = isPutDown ? null : id;
    return { changed: true };
  }

  get buttons() {
    return [...this.pending.options.filter(({ verb }) => verb === "hunt").map((option) => this.sending(option)), ...super.buttons];
  }
}

class Attack extends Decision {
  power = this.pending.chosen.reduce((sum, id) => sum + this.position.card(id).power, 0);

  look(card) {
    if (this.pending.chosen.includes(card.id)) return { state: "chosen", badge: "Attacks" };
    const [option] = this.optionsOn(card.id);
    if (!option) return {};
    if (option.verb === "join") return { state: "offered", badge: "Team Up" };
    if (this.power < card.power) return { state: "offered out-of-reach", badge: `Needs ${card.power - this.power} more` };
    return { state: "offered", badge: this.position.zone(card.id) === "boss" ? "Hit" : "Defeat" };
  }

  click(id) {
    return this.pending.chosen.includes(id) ? { send: () => this.session.undoWhile(({ chosen }) => chosen.includes(id)) } : super.click(id);
  }
}

class Escape extends Decision {
  look({ id }) {
    return id === this.pending.about ? { state: "subject", badge: "Leaving" } : {};
  }

  get buttons() {
    return this.pending.options.map((option) => this.sending(option)).reverse();
  }
}

const KINDS = { prepare: Prepare, attack: Attack, escape: Escape };

export function decisionOf(session, position) {
  return session.pending && new (KINDS[session.pending.kind] ?? Decision)(session, position);
}

// Every step here is a request of its own, so an undo never lands inside one.
export const isHalfMade = () => false;
