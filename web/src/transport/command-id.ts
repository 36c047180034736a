/** Not randomUUID, which a page served over plain HTTP on a home network does not have. */
export function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
