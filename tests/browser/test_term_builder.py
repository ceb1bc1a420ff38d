"""The menus that build abilities, over the whole vocabulary."""

from random import Random

import pytest
from msgspec import json

from engine.animalia.cards.abilities import Ability
from tests.engine.random_cards import random_card

pytestmark = pytest.mark.thorough

# Builds abilities from nothing by working the controls, and returns what the form would send.
BUILD = """async (abilities) => {
  const script = document.querySelector("script[src*='draft/editor']").src;
  const { AbilityEditor } = await import(new URL("editor-abilities.js", script));
  const vocabulary = JSON.parse(document.getElementById("vocabulary").textContent);
  const [root, field] = ["div", "input"].map((tag) => document.createElement(tag));
  new AbilityEditor(root, field, vocabulary);
  const row = (path) => root.querySelector(`[data-path="${path}"]`);
  const own = (path, selector) => [...row(path).querySelectorAll(selector)]
    .find((node) => node.closest("[data-path]") === row(path));
  const pick = (menu, label) => {
    menu.selectedIndex = [...menu.options].findIndex(({ text }) => text === label);
    if (menu.selectedIndex < 0) throw new Error(`“${menu.ariaLabel}” does not offer “${label}”`);
    menu.dispatchEvent(new Event("change"));
  };

  function enter(path, control, value) {
    if (control.kind === "list") {
      return value.forEach((item, index) => {
        if (!row(`${path}[${index}]`)) row(`${path}+`).firstChild.click();
        enter(`${path}[${index}]`, control.item, item);
      });
    }
    const menu = own(path, ".term-choice > select");
    if (typeof value === "object") {
      const hasTag = ({ tag }) => Object.entries(tag).every(([key, word]) => value[key] === word);
      const term = control.terms.map((key) => vocabulary.terms[key]).find(hasTag);
      if (menu) pick(menu, term.label);
      for (const { name, label, control } of term.fields) {
        const inner = `${path}.${name}`;
        if (name in value) {
          if (!row(inner)) pick(own(path, ".term-details > select"), label);
          enter(inner, control, value[name]);
        } else if (row(inner)) own(inner, ".term-actions > button")?.click();
      }
    } else if (menu && !(control.typed && typeof value === "number")) {
      pick(menu, new Map(control.words).get(value));
    } else {
      const input = own(path, "input") ?? (pick(menu, "a number"), own(path, "input"));
      Object.assign(input, control.kind === "flag" ? { checked: value } : { value });
      input.dispatchEvent(new Event("input"));
    }
  }

  enter("abilities", vocabulary.abilities, abilities);
  return field.value;
}"""


def test_random_abilities_can_be_built_with_the_controls(designer_page):
    designer_page.goto("/design/new/")
    random = Random(1)
    for _ in range(150):
        wanted = json.encode(random_card("card", random).abilities)
        built = designer_page.evaluate(BUILD, json.decode(wanted))
        assert json.encode(json.decode(built, type=tuple[Ability, ...])) == wanted
