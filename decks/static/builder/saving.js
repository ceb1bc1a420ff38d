// What the page says and does about saving: its state, leaving, and work left by another tab.
import { forget, keep, unsentWork } from "./storage.js";

const STATES = {
  blank: "Autosaves",
  saving: "Saving…",
  saved: "Saved",
  failed: "Not saved",
  refused: "Not saved",
  conflict: "Not saved",
};

const byId = (id) => document.getElementById(id);

// A screen reader reads an alert again whenever its text is set.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function showState(draft) {
  const { state, failure, isKept, work } = draft;
  byId("save-state").dataset.state = state;
  setText(byId("save-state"), STATES[state]);
  const notice = byId("save-failure");
  notice.hidden = state !== "failed";
  if (notice.hidden) return;
  const isLockedOut = work.revision > 0 && failure.status === 404;
  const lockedOut = "The deck has been deleted, or you are no longer signed in.";
  const kept = isKept ? "Your work is kept in this browser," : "This browser can keep no copy, so leave the tab open. Your work is on this page,";
  setText(notice.querySelector("[data-cause]"), isLockedOut ? lockedOut : failure.message);
  setText(notice.querySelector("[data-kept]"), `${kept} and is sent again by itself.`);
  notice.querySelector("[data-do=save-as-new]").hidden = !isLockedOut;
}

function noticeAbout(record, template) {
  const notice = byId(template).content.firstElementChild.cloneNode(true);
  const when = new Date(record.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  notice.querySelector("[data-about]").textContent = `${record.name || "Untitled deck"}, ${when}.`;
  return notice;
}

function offer(draft, record) {
  const [offered, discarded] = ["unsent-offer", "unsent-discarded"].map((id) => noticeAbout(record, id));
  // The focus goes to the notice and not to a button, where one Enter too many would act.
  function swap(from, to) {
    from.replaceWith(to);
    to.tabIndex = -1;
    to.focus();
  }
  function close(notice) {
    notice.remove();
    byId("builder-cards").focus();
  }
  function on(notice, button, act) {
    // The second half of a double click lands on the notice that took this one's place.
    notice.querySelector(button).addEventListener("click", ({ detail }) => detail < 2 && act());
  }
  on(offered, "[data-restore]", () => {
    draft.adopt(record);
    close(offered);
  });
  on(offered, "[data-discard]", () => {
    forget(record);
    swap(offered, discarded);
  });
  on(discarded, "[data-undo]", () => {
    keep(record, record.time);
    swap(discarded, offered);
  });
  on(discarded, "[data-close]", () => close(discarded));
  byId("unsent-work").append(offered);
}

// A closed tab's work on this very deck carries on. It is only offered if that tab may still be
// open, or on the page for a new deck, where the author may well want a fresh start.
function recover(draft, announce) {
  const records = unsentWork(draft.work);
  const resumed = draft.work.revision > 0 && records.find((record) => record.closed);
  for (const record of records) if (record !== resumed) offer(draft, record);
  if (!resumed) return;
  draft.adopt(resumed);
  announce("Your unsaved changes from last time are back.");
}

// Reports, sheets, exports and the other tabs are all made from the saved deck.
function saveBeforeLeaving(draft, complain) {
  let isRepeat = false;
  async function hold(event, needsSave, repeat) {
    if (isRepeat || !draft.work.unsaved) return;
    event.preventDefault();
    event.stopPropagation();
    await draft.send();
    if (needsSave && draft.work.unsaved) return complain("That uses the saved deck, and your latest changes are not saved yet.");
    isRepeat = true;
    repeat();
    isRepeat = false;
  }
  const onSubmit = (event) => {
    if (event.target.closest("#builder-actions, #builder-changed")) hold(event, true, () => event.target.requestSubmit());
  };
  const onClick = (event) => {
    const link = event.target.closest("a[href]:not([data-closeup], [data-do], [target], [href^='#'])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const isExport = link.matches("#builder-actions a:not(.release-switch a)");
    if (isExport || draft.state === "saving") hold(event, isExport, () => link.click());
  };
  document.addEventListener("submit", onSubmit, true);
  document.addEventListener("click", onClick, true);
}

export function setUpSaving(draft, { announce, complain }) {
  draft.addEventListener("change", () => showState(draft));
  showState(draft);
  recover(draft, announce);
  saveBeforeLeaving(draft, complain);

  let isDeleting = false;
  document.addEventListener("submit", ({ target }) => (isDeleting = target.id === "delete"));
  addEventListener("online", () => draft.send());
  // A release may have been published while the tab was hidden.
  document.addEventListener("visibilitychange", () => (document.hidden ? draft.send() : draft.redraw()));
  addEventListener("beforeunload", (event) => {
    if (draft.work.unsaved && !isDeleting) event.preventDefault();
  });
  addEventListener("pagehide", () => (isDeleting ? forget(draft.work) : draft.setClosed(true)));
  // A page that comes back from the browser's memory may hold a revision that is gone.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && draft.work.unsaved) draft.setClosed(false);
    else if (persisted) location.reload();
  });
}
