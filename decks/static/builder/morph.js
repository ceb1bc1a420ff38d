// Makes an element's content match new HTML while keeping every node that can stay. The focus,
// a screen reader's place, an open disclosure and a button under the pointer all survive.
export function morph(element, html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  matchChildren(element, parsed.content);
}

// A button's value is part of it: a finger must not come down on a button that changed its meaning.
const identity = (node) =>
  [node.nodeName, node.id, node.dataset?.key, node.nodeName === "BUTTON" && node.value].join();

function matchChildren(parent, model) {
  const spare = [...parent.childNodes].map((node) => ({ node, identity: identity(node) }));
  const children = [...model.childNodes].map((wanted) => {
    const wantedIdentity = identity(wanted);
    const index = spare.findIndex((old) => old.identity === wantedIdentity);
    return index < 0 ? wanted : match(spare.splice(index, 1)[0].node, wanted);
  });
  for (const { node } of spare) node.remove();
  // Moving a node would take the focus from it, so the others move around that one.
  let next = null;
  for (const child of children.reverse()) {
    const inPlace = child.parentNode === parent && child.nextSibling === next;
    if (!inPlace && !child.contains(document.activeElement)) parent.insertBefore(child, next);
    next = child;
  }
}

function match(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return node;
  }
  for (const { name } of [...node.attributes]) {
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  matchChildren(node, model);
  return node;
}
