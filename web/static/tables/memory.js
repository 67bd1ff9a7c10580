// What this phone remembers. Where storage is full or barred, it lasts for this page alone.

const fallback = new Map();

export function recall(name, otherwise) {
  try {
    return fallback.get(name) ?? JSON.parse(localStorage.getItem(`ruleproof.1.${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`ruleproof.1.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
