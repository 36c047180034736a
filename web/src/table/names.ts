/** Rules never learn who is playing: they write `{seat0}`, and the table puts in the name. */

import type { Badge, Event, OfferView, Panel, Sitter, Update } from "../transport/messages.ts";

/** The viewer is called "You", which takes a small letter after a word, and is "Your" for "You's". */
export function withNames(text: string, sitters: readonly Sitter[]): string {
  return text.replace(
    /(\p{L} )?\{seat(\d)\}(['’]s\b)?/gu,
    (written, lead = "", seat, owning = "") => {
      const name = sitters[Number(seat)]?.name;
      if (name === undefined) return written;
      if (name !== "You") return lead + name + owning;
      return (lead ? `${lead}you` : "You") + (owning && "r");
    },
  );
}

export function updateWithNames(update: Update, sitters: readonly Sitter[]): Update {
  const named = (text: string) => withNames(text, sitters);
  const badge = (shown: Badge | null) => shown && { ...shown, text: named(shown.text) };
  const panel = (old: Panel): Panel => ({
    ...old,
    title: named(old.title),
    rows: old.rows.map((cells) => cells.map(named)),
  });
  const offer = (old: OfferView): OfferView => ({
    ...old,
    label: named(old.label),
    why: named(old.why),
    confirm: named(old.confirm),
    values: old.values?.map((value) => ({ ...value, label: named(value.label) })) ?? null,
  });
  const event = (old: Event): Event => {
    if (old.kind === "notice") return { ...old, text: named(old.text), title: named(old.title) };
    if (old.kind === "status") return { ...old, text: named(old.text) };
    if (old.kind === "panel") return { ...old, panel: panel(old.panel) };
    return old.kind === "badge" ? { ...old, badge: badge(old.badge) } : old;
  };
  const { view } = update;
  return {
    ...update,
    events: update.events.map(event),
    view: {
      ...view,
      status: named(view.status),
      badge: badge(view.badge),
      seats: view.seats.map((seat) => ({ ...seat, badge: badge(seat.badge) })),
      zones: view.zones.map((zone) => ({
        ...zone,
        label: named(zone.label),
        why: named(zone.why),
        badge: badge(zone.badge),
      })),
      panels: view.panels.map(panel),
      offers: view.offers.map(offer),
    },
  };
}
