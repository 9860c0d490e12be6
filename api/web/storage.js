// What this browser remembers. Where storage is blocked or full, it lasts until the page closes.

const unsaved = new Map();

export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return localStorage.getItem(`parlour-${name}`);
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(name, text) {
  try {
    if (text === null) localStorage.removeItem(`parlour-${name}`);
    else localStorage.setItem(`parlour-${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
    document.getElementById("forgetful").hidden = false;
  }
}

/** Find out before the first game whether it will be remembered. */
export function tryStorage() {
  remember("trial", "1");
  remember("trial", null);
}
