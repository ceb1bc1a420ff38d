// The head of the card form: the wording with its unread sentences marked, what it plays as, and
// the abilities built by hand. The server reads the wording; this only shows its latest answer.
import { AbilityEditor } from "./editor-abilities.js";

const byId = (id) => document.getElementById(id);

// What the `origin` field holds once the abilities are edited, until the designer says more.
const UNCHECKED = "unchecked";

export class RulesEditor {
  constructor(form, vocabulary) {
    const control = (name) => form.querySelector(`[name="${name}"]`);
    [this.wording, this.field, this.origin] = ["free_text", "abilities", "origin"].map(control);
    this.builder = new AbilityEditor(byId("abilities"), this.field, vocabulary);
    this.copy = Object.assign(document.createElement("div"), { className: "wording-copy", ariaHidden: "true" });
    this.wording.before(this.copy);

    form.addEventListener("input", () => this.wait());
    // An agreement is about one wording and one set of abilities, so an edit of either ends it.
    this.wording.addEventListener("input", () => {
      if (this.origin.value === "hand") this.origin.value = UNCHECKED;
      this.mark([]);
    });
    this.field.addEventListener("input", () => {
      if (this.origin.value !== "approximation") this.origin.value = UNCHECKED;
    });
    byId("origin").addEventListener("input", ({ target }) => this.say(target.value));
    byId("played").addEventListener("click", ({ target, detail }) => {
      // The second click of a double click is not meant for the button that has come in its place.
      if (target.matches("[data-wording]") && detail < 2) this.reword(target.dataset.wording);
    });
  }

  get isByHand() {
    return !["", "reader"].includes(this.origin.value);
  }

  // `played` is null while the form's faults keep the server from saying what plays.
  show(played, wordings, fault, hasError) {
    this.played = played;
    byId("played").ariaBusy = "false";
    this.mark(played?.by === "reader" ? played.passages : []);
    Object.assign(this.builder.names, played?.tokens);
    if (played && !this.isByHand) this.builder.load(played.abilities);
    const fits = played?.wordings.length === this.builder.abilities.length;
    this.builder.annotate(fits ? played.wordings : wordings, fault);
    if (fault || hasError) byId("builder").open = true;
    if (played) this.showOrigin(played);
  }

  showOrigin({ by, replacesOwn, passages }) {
    const isInQuestion = by !== "reader" || replacesOwn || this.origin.value;
    byId("origin").hidden = !(passages.length && isInQuestion);
    for (const choice of byId("origin").elements) choice.checked = choice.value === by;
  }

  // Until the next answer, what is shown is about older typing.
  wait() {
    byId("played").ariaBusy = "true";
    for (const button of byId("played").querySelectorAll("button")) button.disabled = true;
  }

  mark(passages) {
    const { value } = this.wording;
    const [before, after, ...more] = value.split(passages.map(([text]) => text).join(""));
    if (!passages.length || after === undefined || more.length) return this.copy.replaceChildren(value);
    const marked = (text) => Object.assign(document.createElement("mark"), { textContent: text });
    this.copy.replaceChildren(before, ...passages.map(([text, isUnread]) => (isUnread ? marked(text) : text)), after);
  }

  say(origin) {
    this.origin.value = origin;
    // The field keeps the built abilities while the menus show a reading.
    if (this.isByHand) this.builder.load(JSON.parse(this.field.value || "[]"));
  }

  reword(text) {
    this.wording.focus();
    this.wording.select();
    // Unlike setting the value, this can be undone from the keyboard.
    document.execCommand("insertText", false, text);
  }
}
