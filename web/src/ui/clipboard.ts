/** Copies all of a field's text, and says how that went. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied.';
  } catch {
    // Plain http has no navigator.clipboard, and that is how a local network is reached.
    return document.execCommand('copy') ? 'Copied.' : 'Selected: copy it from the box.';
  }
}
