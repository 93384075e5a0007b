// The tab's storage, which lasts from page to page. Where it is refused or full, nothing is kept.

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The page still works, until a reload.
  }
}
