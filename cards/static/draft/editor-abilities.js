// Controls for a card's abilities, built from the vocabulary that the page carries.
// The abilities live as JSON in one hidden field, which is rewritten only when a control changes.

// A longer menu of terms puts the common ones first.
const LONGEST_PLAIN_MENU = 12;

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

function labelled(node, label) {
  node.setAttribute("aria-label", label);
  return node;
}

const byLabel = (one, other) => one.label.localeCompare(other.label);
const isObject = (value) => typeof value === "object" && value !== null;

export class AbilityEditor {
  constructor(root, field, vocabulary) {
    Object.assign(this, { root, field, vocabulary, abilities: JSON.parse(field.value || "[]") });
    // By slug: the tokens that saving would make, which no menu offers yet.
    this.names = {};
    this.draw();
  }

  // Shows abilities without putting them in the field, which the next change of a control does.
  load(abilities) {
    if (JSON.stringify(abilities) === JSON.stringify(this.abilities)) return;
    this.abilities = structuredClone(abilities);
    this.draw();
  }

  // `wordings` has one line for each ability. `fault` names the path of the control that is wrong.
  annotate(wordings, fault) {
    this.notes = [wordings, fault];
    this.root.querySelectorAll(".ability-wording").forEach((node, index) => {
      node.textContent = wordings[index] ?? "";
    });
    this.root.querySelector(".errorlist")?.remove();
    if (!fault) return;
    const around = [...this.root.querySelectorAll("[data-path]")].filter(({ dataset }) =>
      [".", "["].some((next) => `${fault.path}.`.startsWith(dataset.path + next)));
    (around.at(-1) ?? this.root).append(element("p", { className: "errorlist" }, fault.reason));
  }

  draw(focusPath) {
    const slot = { path: "abilities", label: "Abilities", value: this.abilities };
    slot.set = (abilities) => { this.abilities = abilities; };
    this.root.replaceChildren(this.list(this.vocabulary.abilities, slot));
    for (const row of this.root.querySelectorAll(":scope > .term-list > .term-row")) {
      row.prepend(element("p", { className: "ability-wording" }));
    }
    if (this.notes) this.annotate(this.notes[0], null);
    if (focusPath) this.root.querySelector(`[data-path="${focusPath}"] :is(input, select, button)`)?.focus();
  }

  // A slot is a place in the abilities: its path, label and value, and how to set it.
  change(slot, value, focusPath) {
    slot.set(value);
    this.field.value = JSON.stringify(this.abilities);
    if (focusPath) this.draw(focusPath);
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  control(control, slot) {
    return this[control.kind](control, slot);
  }

  input(slot, properties, read) {
    const node = labelled(element("input", properties), slot.label);
    node.addEventListener("input", () => this.change(slot, read(node)));
    return node;
  }

  text(control, slot) {
    const node = this.input(slot, { type: "text", value: slot.value ?? "" }, ({ value }) => value || undefined);
    if (control.suggestions) node.setAttribute("list", control.suggestions);
    return node;
  }

  number({ least, most }, slot) {
    const properties = { type: "number", min: least, max: most, value: slot.value ?? "" };
    // What is no number goes on as text, to be refused: left out, it would mean the default.
    const read = ({ value, validity }) => (validity.badInput ? "?" : value === "" ? undefined : Number(value));
    return this.input(slot, properties, read);
  }

  flag(control, slot) {
    return this.input(slot, { type: "checkbox", checked: Boolean(slot.value) }, ({ checked }) => checked);
  }

  // A menu of words, of terms and perhaps of a typed value, with the controls of what is chosen.
  choice(control, slot) {
    const options = this.options(control);
    const term = this.termOf(control, slot.value);
    const isWord = control.words.some(([word]) => word === slot.value);
    const isTyped = Boolean(control.typed) && !term && !isWord && slot.value != null;
    const body = term ? this.term(term, slot) : isTyped && this.control(control.typed, slot);
    if (term && options.length === 1 && !slot.optional) return body;
    if (slot.optional || slot.value == null) options.unshift({ label: slot.optional ? "—" : "Choose…", make: () => undefined });
    const isChosen = (option) => {
      if (term || option.term) return option.term === term;
      return isTyped ? option.isTyped : option.word === (slot.value ?? undefined);
    };
    if (!options.some(isChosen)) options.push({ label: this.names[slot.value] ?? slot.value, word: slot.value, make: () => slot.value });
    const label = control.typed ? `${slot.label} is` : slot.label;
    const menu = this.menu(label, options, (option) => this.change(slot, option.make(), slot.path));
    menu.selectedIndex = options.findIndex(isChosen);
    return element("div", { className: "term-choice" }, menu, body);
  }

  list({ item }, slot) {
    const values = slot.value ?? [];
    const rows = values.map((value, index) => {
      const inner = { path: `${slot.path}[${index}]`, label: `${slot.label} ${index + 1}`, value };
      inner.set = (changed) => { values[index] = changed ?? null; };
      const without = () => values.filter((_, other) => other !== index);
      const raise = () => this.change(slot, without().toSpliced(index - 1, 0, value), `${slot.path}[${index - 1}]`);
      const buttons = [
        index > 0 && isObject(value) && this.button("↑", `Move up ${inner.label}`, raise),
        this.button("×", `Remove ${inner.label}`, () => this.change(slot, without(), `${slot.path}+`)),
      ];
      return this.row(inner.path, "", this.control(item, inner), buttons);
    });
    const add = () => this.change(slot, [...values, this.start(item) ?? null], `${slot.path}[${values.length}]`);
    const adder = element("div", {}, this.button(`+ Add to ${slot.label}`, `Add to ${slot.label}`, add));
    adder.dataset.path = `${slot.path}+`;
    return element("div", { className: "term-list" }, ...rows, adder);
  }

  term(term, slot) {
    const offered = term.fields.filter(({ name }) => name !== "proposed");
    const isFixed = (field) => field.required || field.common;
    const isShown = (field) => isFixed(field) || field.name in slot.value;
    const rows = term.fields.filter(isShown).map((field) => this.termField(field, slot, isFixed(field)));
    // The help of a term that stands alone, such as a filter's, is long and needed again and again.
    const help = Object.keys(term.tag).length
      ? element("p", { className: "helptext" }, term.help)
      : element("details", { className: "helptext" }, element("summary", {}, "What these mean"), term.help);
    const others = offered.filter((field) => !isShown(field)).sort(byLabel);
    return element("div", { className: "term" }, help, ...rows, others.length && this.details(others, term, slot));
  }

  termField(field, owner, isFixed) {
    const slot = this.fieldSlot(field, owner, isFixed);
    const remove = () => {
      delete owner.value[field.name];
      this.change(owner, owner.value, owner.path);
    };
    const hasRowsToRemove = Array.isArray(slot.value) && slot.value.length;
    const buttons = isFixed || hasRowsToRemove ? [] : [this.button("×", `Remove ${field.label}`, remove)];
    return this.row(slot.path, field.label, this.control(field.control, slot), buttons);
  }

  fieldSlot({ name, label, required, default: fallback }, owner, isFixed) {
    return {
      path: `${owner.path}.${name}`,
      label,
      value: owner.value[name] ?? structuredClone(fallback),
      optional: isFixed && !required && fallback === null,
      set: (value) => {
        owner.value[name] = value;
        // The owner may be a default that is only on show so far.
        owner.set(owner.value);
      },
    };
  }

  details(fields, term, owner) {
    const prompt = Object.keys(term.tag).length ? "Add a detail…" : "Narrow it down…";
    const menu = this.menu(prompt, [{ label: prompt }, ...fields.map(({ label }) => ({ label }))], () => {});
    const add = () => {
      const field = fields[menu.selectedIndex - 1];
      if (!field) return menu.focus();
      const slot = this.fieldSlot(field, owner, false);
      this.change(slot, this.start(field.control, field.default), slot.path);
    };
    // Arrow keys change a closed menu, so the keyboard confirms with Enter or the button.
    let byKeyboard = false;
    menu.addEventListener("pointerdown", () => { byKeyboard = false; });
    menu.addEventListener("keydown", (event) => {
      byKeyboard = true;
      if (event.key === "Enter" && menu.selectedIndex) { event.preventDefault(); add(); }
    });
    menu.addEventListener("change", () => byKeyboard || add());
    return element("div", { className: "term-details" }, menu, this.button("Add", "Add the chosen detail", add));
  }

  options({ typed, words, terms }) {
    const all = terms.map((name) => this.vocabulary.terms[name]);
    const offer = (group) => (term) => ({ label: term.label, term, group, make: () => this.startTerm(term) });
    const [common, others] = [all.filter((term) => term.common), all.filter((term) => !term.common)];
    const isLong = all.length > LONGEST_PLAIN_MENU;
    return [
      ...(typed ? [{ label: `a ${typed.kind}`, isTyped: true, make: () => this.start(typed) ?? "" }] : []),
      ...words.map(([word, label]) => ({ label, word, make: () => word })),
      ...(isLong ? common.sort(byLabel).map(offer("Common")) : []),
      ...(isLong ? others.sort(byLabel).map(offer("More")) : all.map(offer())),
    ];
  }

  termOf({ terms }, value) {
    const hasTag = ({ tag }) => Object.entries(tag).every(([key, word]) => value[key] === word);
    return isObject(value) ? terms.map((name) => this.vocabulary.terms[name]).find(hasTag) : undefined;
  }

  // The value that a control starts with when it is added.
  start(control, fallback = null) {
    if (control.kind === "flag") return !fallback;
    if (control.kind === "list") return [this.start(control.item) ?? null];
    if (control.kind === "number") return fallback ?? 1;
    if (control.kind === "text") return undefined;
    const options = this.options(control);
    return structuredClone(fallback) ?? (options.length === 1 || control.typed ? options[0].make() : undefined);
  }

  startTerm(term) {
    const required = term.fields.filter((field) => field.required);
    return { ...term.tag, ...Object.fromEntries(required.map(({ name, control }) => [name, this.start(control)])) };
  }

  row(path, label, control, buttons) {
    const caption = label && element("span", { className: "term-label" }, label);
    const actions = element("span", { className: "term-actions" }, ...buttons);
    const row = element("div", { className: "term-row" }, caption, control, actions);
    row.dataset.path = path;
    return row;
  }

  menu(label, options, choose) {
    const menu = labelled(element("select"), label);
    for (const { label: text, group } of options) {
      if (group && menu.lastElementChild?.label !== group) menu.append(element("optgroup", { label: group }));
      (group ? menu.lastElementChild : menu).append(new Option(text));
    }
    menu.addEventListener("change", () => choose(options[menu.selectedIndex]));
    return menu;
  }

  button(text, label, act) {
    const button = labelled(element("button", { type: "button", className: "small" }, text), label);
    // The second click of a double click would hit whatever the first has moved under the pointer.
    button.addEventListener("click", ({ detail }) => detail > 1 || act());
    return button;
  }
}
