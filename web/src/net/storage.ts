// A browser may refuse storage. The page then remembers things only until it is closed.
const unsaved = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`duellum.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`duellum.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
