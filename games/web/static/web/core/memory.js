// What this browser remembers. Where storage is blocked, it lasts until the page closes.

const fallback = new Map();

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`bananamoth.${name}`)) ?? fallback.get(name) ?? null;
  } catch {
    return fallback.get(name) ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`bananamoth.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
