/**
 * Where a card's picture may be. Every part of an address comes from this user's own files and
 * templates. What another player sends only chooses among the cards and printings in them.
 */

import { Slot } from "../../storage/slot.ts";
import type { CardInfo, Printing } from "./card.ts";

const LOOPBACK = ["localhost", "127.0.0.1"];
const MAX_TRIES = 6;
const PLACEHOLDER = /!([\w:-]+?)(?:_substr_(\d+)_(\d+))?!/g;
export const MAX_TEMPLATES = 5;

const slot = new Slot<{ templates: readonly string[] }>("cardwright.pictures", 1, (stored) => ({
  templates: stored.templates.filter((each) => typeof each === "string"),
}));

export function savedTemplates(): readonly string[] {
  return slot.read()?.templates ?? [];
}

/** False if the browser will not hold them. */
export function saveTemplates(templates: readonly string[]): boolean {
  return slot.write({ templates });
}

/** Why a template could never give a picture, or null. */
export function templateFault(template: string): string | null {
  const address = parsed(template.replace(PLACEHOLDER, "x"));
  if (!address || !allowed(address)) return "it must begin with https:// or http://localhost";
  const placeholders = [...template.matchAll(PLACEHOLDER)];
  if (placeholders.length === 0) return "it has no placeholder, such as !name! or !set:uuid!";
  const unknown = placeholders.find(
    ([, key = ""]) => !/^(set|prop):./.test(key) && !PLAIN.has(key),
  );
  return unknown ? `${unknown[0]} is not a placeholder` : null;
}

interface Subject {
  readonly card: CardInfo;
  readonly printing: Printing;
  readonly setName: string;
}

const fileName = (name: string) => name.replaceAll(" // ", "").replace(/[*<>:"\\?/|]/g, "");

const PLAIN = new Map<string, (subject: Subject) => string>([
  ["name", ({ card }) => card.name],
  ["name_lower", ({ card }) => card.name.toLowerCase()],
  ["corrected_name", ({ card }) => fileName(card.name)],
  ["corrected_name_lower", ({ card }) => fileName(card.name).toLowerCase()],
  ["setcode", ({ printing }) => printing.set],
  ["setcode_lower", ({ printing }) => printing.set.toLowerCase()],
  ["setname", ({ setName }) => setName],
  ["setname_lower", ({ setName }) => setName.toLowerCase()],
  ["sflang", () => "en"],
]);

function value(key: string, subject: Subject): unknown {
  if (key.startsWith("set:")) return subject.printing.attributes[key.slice(4)];
  if (key.startsWith("prop:")) return subject.card.properties[key.slice(5)];
  return PLAIN.get(key)?.(subject);
}

/** Empty if the card lacks something that the template asks for. */
function filled(template: string, subject: Subject): string {
  let whole = true;
  const address = template.replace(PLACEHOLDER, (_, key: string, start = "0", length = "999") => {
    const found = value(key, subject);
    const part = typeof found === "string" ? [...found].splice(+start, +length).join("") : "";
    whole &&= part !== "";
    return encodeURIComponent(part);
  });
  return whole ? address : "";
}

function parsed(text: string): URL | null {
  try {
    return text ? new URL(text) : null;
  } catch {
    return null;
  }
}

function allowed({ protocol, hostname }: URL): boolean {
  return protocol === "https:" || (protocol === "http:" && LOOPBACK.includes(hostname));
}

/** As the page's security policy permits it: over TLS, unless it is on this machine. */
function permitted(text: string): string[] {
  const address = parsed(text);
  if (address?.protocol === "http:" && !allowed(address)) address.protocol = "https:";
  return address && allowed(address) ? [address.href] : [];
}

/** Those to try, in order: the chosen printing's own and its templates, then the others'. */
export function pictureAddresses(
  card: CardInfo,
  providerId: string,
  templates: readonly string[],
  setName: (code: string) => string,
): string[] {
  const chosen = card.printings.filter(({ attributes }) => attributes.uuid === providerId);
  const addresses = new Set<string>();
  for (const printing of [...chosen, ...card.printings, { set: "", attributes: {} } as Printing]) {
    if (addresses.size >= MAX_TRIES) break;
    const subject = { card, printing, setName: setName(printing.set) };
    const texts = [printing.attributes.picurl ?? "", ...templates.map((t) => filled(t, subject))];
    for (const address of texts.flatMap(permitted)) addresses.add(address);
  }
  return [...addresses].slice(0, MAX_TRIES);
}
