const HELD_MS = 60_000; // Some browsers read the file only once the user has said where it goes.

/** Hands the browser a file to save. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HELD_MS);
}
