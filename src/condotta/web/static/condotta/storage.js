// What the browser remembers, as JSON. Some chat apps' browsers have no storage, and any may be
// full: the page then remembers for as long as it is open.
function storageIn(name) {
  const memory = new Map();

  function attempt(use, otherwise) {
    try {
      return use(window[name]);
    } catch {
      return otherwise();
    }
  }

  return {
    get: (key) => memory.get(key) ?? attempt((area) => parse(area.getItem(key)), () => null),
    /** Returns whether it will outlast the page. */
    set(key, value) {
      memory.delete(key);
      attempt((area) => area.setItem(key, JSON.stringify(value)), () => memory.set(key, value));
      return !memory.has(key);
    },
    remove(key) {
      memory.delete(key);
      attempt((area) => area.removeItem(key), () => {});
    },
    clear() {
      memory.clear();
      attempt((area) => area.clear(), () => {});
    },
    keys: (prefix) => [...new Set([...memory.keys(), ...attempt(Object.keys, () => [])])].filter((key) => key.startsWith(prefix)),
  };
}

/** A report that was typed under an earlier release is stored as bare text. */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const browserStorage = storageIn("localStorage");
export const tabStorage = storageIn("sessionStorage");

/** For what a player enters. On a shared device it lasts only until the cover. */
export const storage = document.querySelector("[data-cover]") ? tabStorage : browserStorage;
