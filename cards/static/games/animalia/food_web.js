// Picks out one card of the food web: what it eats, what eats it, and a line to each.

const PROPOSAL_MARK = "†";
const figure = document.querySelector(".food-web");

// "3 5†" is requirement 3, and requirement 5 by a proposal.
function keys(list) {
  const words = list.split(" ").filter(Boolean);
  return new Map(words.map((word) => [parseInt(word, 10), word.endsWith(PROPOSAL_MARK)]));
}

function linkBetween(food, eater) {
  const supplies = keys(food.dataset.supplies);
  const shared = [...keys(eater.dataset.needs)].filter(([key]) => supplies.has(key));
  if (!shared.length) return null;
  return { proposed: shared.every(([key, proposed]) => proposed || supplies.get(key)) };
}

function centre(chip) {
  const box = chip.getBoundingClientRect();
  const point = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
  return point.matrixTransform(chip.ownerSVGElement.getScreenCTM().inverse());
}

function line(from, to, role, proposed) {
  const path = document.createElementNS(from.namespaceURI, "path");
  const [a, b] = [centre(from), centre(to)];
  const middle = Math.abs(a.y - b.y) < 10 ? a.y - 30 : (a.y + b.y) / 2;
  path.setAttribute("d", `M${a.x} ${a.y}C${a.x} ${middle} ${b.x} ${middle} ${b.x} ${b.y}`);
  path.setAttribute("class", proposed ? `${role} proposed` : role);
  return path;
}

function clear() {
  for (const chip of figure.querySelectorAll(".chip")) chip.classList.remove("picked", "food", "eater");
  for (const layer of figure.querySelectorAll(".links")) layer.replaceChildren();
  showCaption(null);
}

function pick(chip) {
  clear();
  const drawing = chip.ownerSVGElement;
  const links = [...drawing.querySelectorAll(".chip")]
    .flatMap((other) => [[other, "food", linkBetween(other, chip)], [other, "eater", linkBetween(chip, other)]])
    .filter(([, , link]) => link);
  const lines = links.filter(([other]) => other !== chip).map(([other, role, link]) => line(chip, other, role, link.proposed));
  drawing.querySelector(".links").replaceChildren(...lines);
  for (const [other, role] of links) other.classList.add(role);
  chip.classList.add("picked");
  showCaption(chip);
}

function showCaption(chip) {
  const caption = figure.querySelector(".web-picked");
  figure.classList.toggle("picking", Boolean(chip));
  caption.hidden = !chip;
  if (!chip) return;
  const count = (role) => figure.querySelectorAll(`.chip.${role}`).length;
  Object.assign(caption.querySelector("a"), { href: chip.getAttribute("href"), textContent: chip.dataset.name });
  caption.querySelector(".food").textContent = `fed by ${count("food")}`;
  caption.querySelector(".eater").textContent = `feeds ${count("eater")}`;
}

function watch(drawing) {
  // A finger cannot hover, so its first tap picks the card and its second opens it.
  let tapPicks = false;
  const chipOf = (event) => event.target.closest(".chip");
  const follow = (event) => (chipOf(event) ? pick(chipOf(event)) : clear());
  drawing.addEventListener("pointerover", (event) => event.pointerType === "touch" || follow(event));
  drawing.addEventListener("pointerleave", (event) => event.pointerType === "touch" || clear());
  drawing.addEventListener("pointerdown", (event) => {
    tapPicks = event.pointerType === "touch" && !chipOf(event)?.classList.contains("picked");
  });
  drawing.addEventListener("click", (event) => {
    if (!tapPicks) return;
    tapPicks = false;
    event.preventDefault();
    follow(event);
  });
}

if (figure) {
  figure.querySelectorAll(".web-drawing").forEach(watch);
  // On the figure, because a focus listener would make the drawing itself a tab stop.
  figure.addEventListener("focusin", ({ target }) => target.matches(".chip") && pick(target));
  figure.addEventListener("focusout", ({ relatedTarget }) => figure.contains(relatedTarget) || !relatedTarget || clear());
  figure.addEventListener("keydown", ({ key }) => key === "Escape" && clear());
}
