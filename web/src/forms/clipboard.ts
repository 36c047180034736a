/**
 * Copies a field's text. A page served over plain HTTP, as on a home network, has no
 * `navigator.clipboard`. If the older way fails too, the text is left selected.
 */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  if (!field) return false;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
