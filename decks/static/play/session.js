// Sends moves to one table. Every request names its step, so none can act twice.

import { address, call } from "./server.js";

export class Session {
  // With both seats on one screen: the seat whose player is there.
  #seated = "";

  constructor(table) {
    this.table = table;
  }

  get seated() {
    return this.#seated;
  }

  get pending() {
    return this.table.pending;
  }

  option(verb, card = null, number) {
    return this.pending?.options.find((one) => one.verb === verb && one.card === card && (number === undefined || one.number === number));
  }

  async #post(path, fields = {}) {
    this.table = await call(address(path, this.#seated), { step: this.table.step, ...fields });
  }

  // Several options are steps of one choice, taken all or not at all.
  answer(...options) {
    return this.#post("answers/", { option: options.map(({ id }) => id) });
  }

  undo() {
    return this.#post("undo/");
  }

  async undoWhile(holds) {
    while (this.table.can_undo && this.pending && holds(this.pending)) await this.undo();
  }

  concede() {
    return this.#post("concede/");
  }

  hint() {
    return call(address("hint/", this.#seated, { step: this.table.step }));
  }

  async reload() {
    this.table = await call(address("", this.#seated));
  }

  sitDown() {
    this.#seated = this.table.view.seat;
    return this.reload();
  }
}
