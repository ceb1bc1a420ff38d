// How each kind of decision looks and what a click sends. Only the engine's options are ever sent.
//
// `click` gives one of: { send }, a request; { items }, a menu; { changed }, a mark on this page.
// Marks stay on the page until confirmed, so that a second click takes one off.

import { sentence } from "../dom.js";

const LEADING = ["pay", "done", "yes", "combat", "end_turn"];
// These only finish the click before them, and have no option for thinking again.
const SECOND_CLICKS = ["prey", "recruit"];
const TIPS = {
  main: "Click a glowing card.",
  combat: "Click a glowing Animalia to attack with it.",
  respond: "Click a glowing Instinct to play it.",
  waiver: "Click a glowing card in your hand.",
  order: "Click the card whose trigger goes first.",
  cheat_death: "Click the Animalia to consume.",
};

class Decision {
  // Cards that were only shown cover part of the table, so they can be put away.
  showsSeen = true;

  constructor(session, position) {
    Object.assign(this, { session, position, pending: session.pending });
  }

  optionsOn(id) {
    return this.pending.options.filter((option) => option.card === id);
  }

  // The cards that the question is among, wherever they lie.
  get candidates() {
    return [...new Set([...this.pending.options.map((option) => option.card), ...this.pending.chosen])].filter((id) => id !== null);
  }

  // Cards that an effect has shown, and cards to choose among that are not on the table.
  get tray() {
    const { position, pending } = this;
    const offered = pending.kind === "main" ? [] : this.candidates.filter((id) => position.isPutAway(id));
    return [...new Set([...(this.showsSeen ? pending.seen : []), ...offered])].map((id) => position.card(id));
  }

  get tip() {
    const { kind, effect, options } = this.pending;
    const hasCards = options.some((option) => option.card !== null);
    if (kind === "main" && !hasCards) return "Nothing more can be played this turn.";
    return [effect && sentence(effect), hasCards && (this.pending.picking ?? TIPS[kind] ?? "Click a glowing card.")].filter(Boolean).join(" ");
  }

  look({ id, corpse_value }) {
    const { chosen, about, kind } = this.pending;
    const options = this.optionsOn(id);
    if (chosen.includes(id)) return { state: "chosen", badge: kind === "target" ? `Choice ${chosen.indexOf(id) + 1}` : "Chosen" };
    // Cards from the Zoo keep their order, and only cards with the same uses share a pile.
    const alone = this.position.zone(id) === "revealed" && Math.max(this.candidates.length, this.pending.seen.length) <= 6;
    const badge = kind === "prey" ? `Worth ${corpse_value}` : undefined;
    if (options.length) return { state: "offered", alone, badge, uses: options.map((option) => option.label) };
    if (this.pending.seen.includes(id)) return { badge: "Seen", alone };
    if (id !== about) return this.whyNot(id);
    return id === this.position.view.attack?.attacker ? {} : { state: "subject", alone: true };
  }

  whyNot(id) {
    const { reason, missing } = this.pending.unavailable.find((entry) => entry.card === id) ?? {};
    if (!reason) return {};
    const lacking = missing.map(({ words, needed, available }) => `${needed - available} ${words.replace(/^\d*\[(.*)\]$/, "$1")}`);
    return { state: "unavailable", note: reason, short: lacking.length ? `Lacks ${lacking.join(", ")}` : reason };
  }

  sending(option, label = option.label) {
    return { label, verb: option.verb, option: option.id, send: () => this.session.answer(option) };
  }

  click(id) {
    if (this.pending.chosen.includes(id)) return { send: () => this.session.undoWhile(({ chosen }) => chosen.includes(id)) };
    const items = this.optionsOn(id).map((option) => this.sending(option));
    // What a card in play would do in Main is not plain from the card alone.
    const isPlain = this.pending.kind !== "main" || !this.position.isInPlay(id);
    return items.length === 1 && isPlain ? items[0] : { items };
  }

  get buttons() {
    const options = this.optionsOn(null);
    const leading = LEADING.find((verb) => options.some((option) => option.verb === verb));
    const buttons = options.map((option) => ({ ...this.sending(option), primary: option.verb === leading }));
    const onlySeen = this.pending.seen.some((id) => !this.candidates.includes(id));
    if (onlySeen) buttons.unshift({ label: `${this.showsSeen ? "Hide" : "Show"} seen cards`, change: () => (this.showsSeen = !this.showsSeen) });
    const mayGoBack = SECOND_CLICKS.includes(this.pending.kind) && this.session.table.can_undo;
    return mayGoBack ? [...buttons, { label: "Back", send: () => this.session.undo() }] : buttons;
  }

  // What a hint says, and the cards and the button that it points at.
  hinted({ option, payment }) {
    const words = payment.length ? `${option.label}, paying with ${this.named(payment)}` : option.label;
    return { words, cards: [option.card], option: option.id };
  }

  named(ids) {
    const counts = new Map();
    for (const { name } of ids.map((id) => this.position.card(id))) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [...counts].map(([name, count]) => (count > 1 ? `${count} ${name}` : name)).join(", ");
  }
}

const MARKING = {
  mulligan: { badge: "Redraw", none: "Keep this hand", verb: "Redraw", tip: "Click the cards that you want to replace." },
  block: { badge: "Blocks", none: "Don’t block", verb: "Block with", tip: "Click one or more glowing Animalia." },
  intercept: { badge: "Intercepts", none: "Don’t intercept", verb: "Intercept with", tip: "Click one or more glowing Animalia." },
};

class Marking extends Decision {
  marks = new Set();
  words = MARKING[this.pending.kind];

  get tip() {
    const attacker = this.position.card(this.position.view.attack?.attacker);
    const prey = this.position.card(this.position.view.attack?.prey);
    return attacker ? `It is ${attacker.damage}/${attacker.defense} and ${prey ? `Hunts ${prey.name}` : "attacks the Zoo"}. ${this.limit ?? this.words.tip}` : this.words.tip;
  }

  // A block that must be made is sent at once, since it decides what else can be chosen.
  get isBound() {
    return this.pending.options.every((option) => option.card !== null);
  }

  get limit() {
    if (this.isBound) return "One of the glowing Animalia must block it.";
    const { fewest, most } = this.pending.group ?? {};
    if (fewest > 1) return `It takes at least ${fewest} to block it.`;
    return most ? `Only ${most} may block it.` : null;
  }

  look(card) {
    const isMarked = this.marks.has(card.id) || this.pending.chosen.includes(card.id);
    const look = isMarked ? { state: "chosen", badge: this.words.badge } : super.look(card);
    return this.pending.kind === "mulligan" ? { ...look, alone: true } : look;
  }

  click(id) {
    if (this.isBound || !this.session.option("choose", id)) return super.click(id);
    if (!this.marks.delete(id)) this.marks.add(id);
    return { changed: true };
  }

  hinted({ steps }) {
    const cards = steps.map((step) => step.card).filter((id) => id !== null);
    return cards.length ? { words: `${this.words.verb} ${this.named(cards)}`, cards } : { words: this.words.none, cards, option: "done" };
  }

  get buttons() {
    const count = this.marks.size + this.pending.chosen.length;
    const { fewest, most } = this.pending.group ?? {};
    const disabled = this.isBound || (count > 0 && (count < fewest || count > (most ?? count)));
    return [{ label: count ? `${this.words.verb} ${count}` : this.words.none, verb: "done", option: "done", primary: true, disabled, send: () => this.confirm() }];
  }

  confirm() {
    const { session } = this;
    return session.answer(...[...this.marks].map((id) => session.option("choose", id)), { id: "done" });
  }
}

const LOSSES = { consumed: "Consumed", sacrificed: "Sacrificed", spent: "Spent" };

class Payment extends Decision {
  needs = this.pending.payment.needs;
  proposed = this.needs.flatMap((need) => need.proposed);
  fates = this.needs.flatMap((need) => need.fates);
  // The answers that make the hinted payment, once a hint has taken the proposal's place.
  steps = null;

  get candidates() {
    return [...new Set([...super.candidates, ...this.proposed])];
  }

  get tip() {
    const { paying, cost } = this.pending.payment;
    if (paying !== null) return `Now paying ${this.needs[paying].words}: click a glowing card.`;
    return `${cost ? `Cost ${cost}. ` : ""}Click another card to pay with it.`;
  }

  // Says so if paying costs the card itself.
  paying({ id }) {
    const fates = this.pending.kind === "pay" ? this.fates : this.needs.filter((need) => need.chosen.includes(id)).flatMap((need) => need.fates);
    const lost = fates.find(({ card, fate }) => card === id && fate !== "exhausted");
    return { state: "chosen", badge: LOSSES[lost?.fate] ?? "Pays" };
  }

  look(card) {
    if (this.pending.chosen.includes(card.id)) return this.paying(card);
    const look = super.look(card);
    if (!this.proposed.includes(card.id)) return look;
    return this.pending.kind === "pay" ? this.paying(card) : { state: look.state ?? "proposed", badge: "Suggested" };
  }

  get buttons() {
    const labels = { pay: `Pay with ${this.named(this.proposed)}`, pick_by_hand: "Change", done: "That is enough" };
    const sending = ({ verb }) => verb === "pay" && this.steps && { send: () => this.session.answer(...this.steps) };
    return super.buttons.map((button) => ({ ...button, label: labels[button.verb] ?? button.label, ...sending(button) })).sort((one, other) => one.primary - other.primary);
  }

  hinted({ steps, payment, fates }) {
    Object.assign(this, { steps, proposed: payment, fates });
    return { words: `Pay with ${this.named(payment)}`, cards: [], option: "pay" };
  }

  click(id) {
    if (this.pending.kind !== "pay") return super.click(id);
    if (this.proposed.includes(id)) return this.sending(this.session.option("pick_by_hand"));
    return this.position.isInPlay(id) || this.position.zone(id) === "corpses" ? { send: () => this.payWith(id) } : { items: [] };
  }

  // Follows the proposal up to the first requirement for which the engine offers this card.
  async payWith(id) {
    const { session } = this;
    await session.answer(session.option("pick_by_hand"));
    while (!session.option("choose", id)) {
      const { needs, paying } = session.pending.payment;
      if (paying === needs.length - 1) {
        await session.undoWhile(({ kind }) => kind === "source");
        return `${this.position.card(id).name} cannot pay for this.`;
      }
      const sources = [...(this.steps ? this.proposed : []), ...needs[paying].proposed];
      await session.answer(session.option("done") ?? sources.map((source) => session.option("choose", source)).find(Boolean));
    }
    await session.answer(session.option("choose", id));
  }
}

class Split extends Decision {
  open = this.pending.split.defenders.slice(this.pending.split.shares.length);
  shares = new Map(this.open.map((id) => [id, 0]));

  get left() {
    return [...this.shares.values()].reduce((left, share) => left - share, this.pending.split.left);
  }

  get tip() {
    return this.left ? `${this.left} left to give. Each click on a defender gives it 1.` : "All is given. Click a defender to move 1 to it.";
  }

  look(card) {
    const { defenders, shares } = this.pending.split;
    if (!defenders.includes(card.id)) return {};
    const share = this.shares.get(card.id) ?? shares[defenders.indexOf(card.id)];
    return { state: this.shares.has(card.id) ? "offered" : "chosen", badge: `Takes ${share}`, alone: true };
  }

  click(id) {
    if (!this.shares.has(id)) return { items: [] };
    if (!this.left) {
      const giver = this.open.findLast((other) => other !== id && this.shares.get(other)) ?? id;
      this.shares.set(giver, this.shares.get(giver) - 1);
    }
    this.shares.set(id, this.shares.get(id) + 1);
    return { changed: true };
  }

  hinted({ steps }) {
    return { words: `${steps.map((step) => step.label).join(", ")}, and any rest to ${this.named(this.open.slice(-1))}`, cards: [] };
  }

  get buttons() {
    const clear = () => this.open.forEach((id) => this.shares.set(id, 0));
    return [
      { label: "Start again", change: clear, disabled: this.left === this.pending.split.left },
      { label: "Deal the Damage", primary: true, disabled: this.left > 0, send: () => this.confirm() },
    ];
  }

  async confirm() {
    let { left } = this.pending.split;
    // The engine asks for each share but the last, for as long as there is something to give.
    for (const id of this.open.slice(0, -1)) {
      if (!left) return;
      await this.session.answer(this.session.option("assign", id, this.shares.get(id)));
      left -= this.shares.get(id);
    }
  }
}

const KINDS = { mulligan: Marking, block: Marking, intercept: Marking, pay: Payment, source: Payment, split: Split };

export function decisionOf(session, position) {
  return session.pending && new (KINDS[session.pending.kind] ?? Decision)(session, position);
}

// Whether the table stands inside something that this page sends as a whole.
export const isHalfMade = ({ kind, chosen, split }) => (kind in MARKING && chosen.length > 0) || split?.shares.length > 0;
