// Work that the server has not confirmed, kept in the browser. Each tab has a record of its own.
const PREFIX = "unsent-deck:";

// False if the browser has no room or allows no storage.
export function keep(work, time = Date.now()) {
  try {
    localStorage.setItem(PREFIX + work.id, JSON.stringify({ ...work, time }));
    return true;
  } catch {
    return false;
  }
}

export function forget(work) {
  try {
    localStorage.removeItem(PREFIX + work.id);
  } catch {
    // Then nothing was kept.
  }
}

// The latest first, of this game only, as all games share the page for a new deck.
// A guest's work follows them into their account; a user's is theirs alone.
export function unsentWork({ path, viewer, game }) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(localStorage.getItem(key)))
      .filter((work) => work.path === path && ["", viewer].includes(work.viewer))
      .filter((work) => (work.game ?? game) === game)
      .sort((one, other) => other.time - one.time);
  } catch {
    return [];
  }
}
