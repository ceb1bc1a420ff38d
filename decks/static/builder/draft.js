// The deck as its author has it: a list's text, and the changes that the server has yet to apply.
// It is stored before it is sent, and sent one request at a time until the server has it all.
import { RequestFailed, request } from "./requests.js";
import { forget, keep } from "./storage.js";

const RETRY_SECONDS = [1, 2, 5, 10, 30];
const CHANGES_A_REQUEST = 200;
const UNDO_STEPS = 200;

const randomKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// Events: "change" when anything about it has, "answer" with the server's view of it, and
// "news" with words about what has changed elsewhere.
export class Draft extends EventTarget {
  undoSteps = [];
  redoSteps = [];
  failure = null;
  // The server's last answer. Its `state` tells of a conflict or a refusal.
  answer = {};
  isKept = true;
  #view;
  #viewIsStale = false;
  #sending = null;
  #timer = null;
  #failures = 0;

  // `view` gives the fields that say how the deck is to be drawn.
  constructor(opened, view) {
    super();
    // `edits` counts what the author did, and `answered` is that count as of the last answer.
    const progress = { changes: [], edits: 0, answered: 0, unsaved: false, sent: null };
    this.work = { ...opened, ...progress, id: randomKey(), key: randomKey() };
    this.#view = view;
  }

  get state() {
    const { unsaved, revision } = this.work;
    if (!unsaved) return revision ? "saved" : "blank";
    if (this.failure) return "failed";
    return ["conflict", "refused"].includes(this.answer.state) ? this.answer.state : "saving";
  }

  change(change, label, more = {}) {
    this.edit({ changes: [...this.work.changes, change], ...more }, label);
  }

  // An edit with a label can be undone. `pause` holds the request back, as while somebody types.
  edit(fields, label, pause = 0) {
    if (label) {
      this.undoSteps = [...this.undoSteps, this.#step(label)].slice(-UNDO_STEPS);
      this.redoSteps = [];
    }
    Object.assign(this.work, fields, { edits: this.work.edits + 1, unsaved: true });
    this.#store();
    if (pause) this.#later(pause);
    else this.send();
  }

  undo = () => this.#travel(this.undoSteps, this.redoSteps);
  redo = () => this.#travel(this.redoSteps, this.undoSteps);

  keepMine() {
    this.edit({ overwrite: this.answer.rival, giveWay: undefined });
  }

  takeTheirs() {
    this.edit({ giveWay: this.answer.rival, overwrite: undefined }, "Use the saved version");
  }

  async saveAsNew(path) {
    await this.#sending;
    const name = `${this.work.name.slice(0, 90)} (copy)`.trim();
    this.failure = null;
    this.answer = {};
    this.edit({ path, name, revision: 0, key: randomKey(), sent: null, visibility: "private", overwrite: undefined, giveWay: undefined });
  }

  // Carries on with another tab's work. Whatever is unsaved here stays in its own record.
  async adopt(record) {
    await this.#sending;
    this.work = { ...record, id: randomKey(), viewer: this.work.viewer, scope: this.work.scope, closed: false };
    Object.assign(this, { failure: null, answer: {}, undoSteps: [], redoSteps: [] });
    this.edit({});
    if (this.isKept) forget(record);
  }

  setClosed(closed) {
    this.work.closed = closed;
    this.#store();
  }

  redraw() {
    this.#viewIsStale = true;
    this.send();
  }

  // Resolves when everything has been answered, or a request has failed.
  send() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendAll() {
    while (this.#timer === null && (this.work.edits > this.work.answered || this.#viewIsStale)) {
      // A request without an answer may have been saved. Only that very request, sent again,
      // is told apart from another tab's save.
      const sent = (this.work.sent ??= this.#nextRequest());
      this.#viewIsStale = false;
      this.#store();
      try {
        this.#accept(sent, await this.#post(sent));
      } catch (failure) {
        return this.#fail(failure);
      }
    }
  }

  #nextRequest() {
    const { text, name, visibility, revision, overwrite, giveWay, fromFile, edits, unsaved } = this.work;
    const changes = this.work.changes.slice(0, CHANGES_A_REQUEST);
    return { text, name, visibility, revision, overwrite, giveWay, fromFile, edits, changes, action: unsaved ? "save" : "check" };
  }

  async #post({ text, name, visibility, revision, overwrite, giveWay, fromFile, changes, action }) {
    const { path, scope, key } = this.work;
    const fields = { list: text, name, visibility, revision, overwrite: overwrite ?? "", give_way: giveWay ?? "", action, key };
    const body = new URLSearchParams({ ...fields, ...fromFile, ...this.#view() });
    for (const change of changes) body.append("change", change);
    const answer = await request(path + scope, body);
    try {
      return JSON.parse(answer);
    } catch {
      throw new RequestFailed("Something other than this site answered.");
    }
  }

  #accept(sent, answer) {
    const work = this.work;
    // After an undo or more typing, the answer is about a list that is no longer the author's.
    const isCurrent = work.text === sent.text && sent.changes.every((change, i) => work.changes[i] === change);
    if (isCurrent) Object.assign(work, { text: answer.text, changes: work.changes.slice(sent.changes.length) });
    if (answer.state === "saved") this.#acceptSave(sent, answer, isCurrent);
    if (answer.state === "conflict") Object.assign(work, { path: answer.path, revision: Number(answer.revision) });
    if (work.overwrite === sent.overwrite) work.overwrite = undefined;
    if (work.giveWay === sent.giveWay) work.giveWay = undefined;
    if (!work.changes.length) work.answered = sent.edits;
    if (work.answered === work.edits && ["saved", "blank"].includes(answer.state)) work.unsaved = false;
    work.sent = null;
    this.answer = answer;
    this.failure = null;
    this.#failures = 0;
    if (isCurrent) this.dispatchEvent(new CustomEvent("answer", { detail: answer }));
    if (answer.news.length) this.dispatchEvent(new CustomEvent("news", { detail: answer.news.join(" ") }));
    this.#store();
  }

  // The next save is compared with this revision. So whatever this one took over from other tabs
  // must be in every list that can be sent, or it would be taken out again.
  #acceptSave(sent, { path, revision, incoming, ...saved }, isCurrent) {
    const work = this.work;
    Object.assign(work, { path, revision });
    for (const field of ["name", "visibility"]) if (work[field] === sent[field]) work[field] = saved[field];
    if (work.edits === sent.edits) work.fromFile = undefined;
    // Undoing "Use the saved version" is meant to bring the author's own list back.
    const steps = sent.giveWay ? [] : [...this.undoSteps, ...this.redoSteps];
    for (const list of isCurrent ? steps : [work, ...steps]) list.changes = [...list.changes, ...incoming];
  }

  #fail(failure) {
    if (!(failure instanceof RequestFailed)) throw failure;
    // What the site itself has turned down would fail for ever, so the next request is a new one.
    const wasRefused = failure.status >= 400 && failure.status <= 500;
    if (wasRefused || this.work.sent.action === "check") this.work.sent = null;
    this.#viewIsStale = true;
    this.failure = failure;
    this.#later(1000 * (RETRY_SECONDS[this.#failures++] ?? RETRY_SECONDS.at(-1)));
    this.#store();
  }

  #later(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), delay);
  }

  #step(label) {
    return { label, text: this.work.text, changes: this.work.changes };
  }

  #travel(from, to) {
    if (!from.length) return null;
    const { label, ...list } = from.pop();
    to.push(this.#step(label));
    this.edit(list);
    return label;
  }

  #store() {
    if (this.work.unsaved) this.isKept = keep(this.work);
    else forget(this.work);
    this.dispatchEvent(new Event("change"));
  }
}
