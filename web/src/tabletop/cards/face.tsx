import { useMemo, useState } from "preact/hooks";
import type { CardInfo } from "./card.ts";
import { DrawnFace } from "./face/drawn.tsx";
import { isSample, longSetName, useCardInfo } from "./lookup.ts";
import { pictureAddresses, savedTemplates } from "./pictures.ts";
import "./face/face.css";

interface Props {
  readonly name: string;
  /** Which printing's picture to show. */
  readonly providerId?: string;
  /** A token's own colour, such as `r` or `m`, in place of the database's. */
  readonly color?: string;
  /** In place of the printed power and toughness; empty to draw none. */
  readonly pt?: string;
}

/** Kept for the page's life, so a card that changes zones neither flickers nor asks again. */
const loaded = new Set<string>();
const broken = new Set<string>();

function addressesOf(card: CardInfo | null | undefined, providerId: string): string[] {
  if (!card || isSample(card)) return [];
  return pictureAddresses(card, providerId, savedTemplates(), longSetName);
}

/**
 * A card's picture, or a drawn face until one loads. It is as wide as its parent, in the shape
 * 63:88, and is hidden from screen readers: whatever holds it names the card.
 */
export function CardFace({ name, providerId = "", color, pt }: Props) {
  const card = useCardInfo(name);
  const [, redraw] = useState<object>();
  const addresses = useMemo(() => addressesOf(card, providerId), [card, providerId]);
  const address = addresses.find((each) => !broken.has(each));
  const pictured = address !== undefined && loaded.has(address);
  const drawn = useMemo(
    () => <DrawnFace name={name} card={card} color={color} pt={pt} />,
    [name, card, color, pt],
  );
  const note = (outcomes: Set<string>) => () => {
    outcomes.add(address ?? "");
    redraw({});
  };
  return (
    <span class="card-face" aria-hidden="true">
      {!pictured && drawn}
      {address && (
        <img
          key={address}
          class="card-face-picture"
          data-loaded={pictured}
          referrerpolicy="no-referrer"
          loading={pictured ? "eager" : "lazy"}
          src={address}
          alt=""
          draggable={false}
          onLoad={note(loaded)}
          onError={note(broken)}
        />
      )}
    </span>
  );
}
