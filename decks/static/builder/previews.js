// A card's face beside the row under the pointer or the keyboard, and a dialog for a closer look.
import { request } from "./requests.js";

const GAP = 10;

const picture = document.getElementById("card-preview");
const dialog = document.getElementById("closeup");

let shownFor = null;

function hide() {
  picture.hidden = true;
  shownFor = null;
}

function show(row) {
  if (!row || row.closest(".as-pictures")) return hide();
  shownFor = row;
  if (picture.getAttribute("src") !== row.dataset.image) {
    // Otherwise the last card would stand in until this one has loaded.
    picture.removeAttribute("src");
    picture.src = row.dataset.image;
  }
  picture.hidden = false;
  const { top, height } = row.getBoundingClientRect();
  const { left, right } = row.closest(".panel").getBoundingClientRect();
  const { offsetWidth, offsetHeight } = picture;
  // It never covers its own list, and on the deck it keeps off the verdict if it can.
  const sides = [left - GAP - offsetWidth, right + GAP];
  const x = sides.find((side) => side >= 0 && side + offsetWidth <= innerWidth);
  if (x === undefined) return hide();
  const y = Math.min(top + (height - offsetHeight) / 2, innerHeight - offsetHeight - GAP);
  picture.style.translate = `${x}px ${Math.max(y, GAP)}px`;
}

export function refreshPreview() {
  if (shownFor && !shownFor.isConnected) hide();
}

export function setUpPreviews({ scope, onOpen, onFind, onFailure }) {
  const rowOf = (target) => target.closest?.("li[data-image]");
  const followFocus = () => show(document.activeElement.matches(":focus-visible") && rowOf(document.activeElement));
  document.addEventListener("pointerover", (event) => event.pointerType === "mouse" && show(rowOf(event.target)));
  document.addEventListener("focusin", () => shownFor?.matches(":hover:focus-within") || followFocus());
  document.addEventListener("scroll", () => shownFor && followFocus(), { capture: true, passive: true });
  // As when offline. Without its address, the picture is asked for again next time.
  picture.addEventListener("error", () => {
    picture.removeAttribute("src");
    hide();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());

  document.addEventListener("click", async (event) => {
    const row = event.target.closest("[data-closeup]")?.closest("[data-key]");
    if (!row || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    try {
      document.getElementById("closeup-card").innerHTML = await request(`${dialog.dataset.cards}${row.dataset.key}/${scope()}`);
    } catch ({ message }) {
      return onFailure(message);
    }
    onOpen();
    dialog.showModal();
    hide();
  });

  dialog.addEventListener("click", ({ target }) => {
    if (!target.dataset.find) return;
    dialog.close();
    onFind(target.dataset.find);
  });
}
