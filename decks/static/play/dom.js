// Building elements. Text is only ever added as text.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export function picture(address) {
  return address && el("img", { src: address, alt: "", draggable: "false", error: ({ target }) => target.remove() });
}

export const byId = (id) => document.getElementById(id);
export const classes = (...names) => names.filter(Boolean).join(" ");
export const embedded = (id) => JSON.parse(byId(id).textContent);
export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?!]†?$/.test(text) ? "" : ".");
