/** The offers that have been made, and what the rules have kept. */

import { withNames } from "../../table/names.ts";
import { Words } from "../../table/parts/words.tsx";
import type { Sitter, TrueOffer } from "../../transport/messages.ts";
import type { StateRow } from "./changes.ts";
import { type GoTo, LineLink, Long } from "./code.tsx";
import { counted, seatName } from "./moment.ts";

const STANDINGS: Record<TrueOffer["standing"], string> = {
  open: "It can be chosen now",
  blocked: "It has nothing to choose, or waits for a required offer or its group",
  queued: "It waits for this seat's next turn",
  consumed: "It has been used up",
};

interface OffersProps {
  readonly offers: readonly TrueOffer[];
  readonly sitters: readonly Sitter[];
  readonly goTo: GoTo;
}

export function Offers({ offers, sitters, goTo }: OffersProps) {
  if (offers.length === 0) return <p class="inspector-none">Nothing is on offer.</p>;
  return (
    <ul class="offered">
      {offers.map((offer, at) => (
        <li key={at}>
          <span data-standing={offer.standing} title={STANDINGS[offer.standing]}>
            {offer.standing}
          </span>
          <span>
            <code>#{offer.action}</code> <Words text={withNames(offer.label, sitters)} />{" "}
            <small>
              for {offer.seat === null ? "everyone" : seatName(offer.seat, sitters)}
              {offer.choices !== 1 && `, ${counted(offer.choices, "choice")}`}
              {offer.required && ", required"}
            </small>
          </span>
          <span class="trace-links">
            <LineLink words="offered at" line={offer.line} goTo={goTo} />
            {offer.handler_line === null ? (
              <strong>Nothing handles {offer.handler}</strong>
            ) : (
              <LineLink words="handled at" line={offer.handler_line} goTo={goTo} />
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function State(props: { rows: readonly StateRow[]; sitters: readonly Sitter[] }) {
  const { rows, sitters } = props;
  if (rows.length === 0) return <p class="inspector-none">The rules have kept nothing yet.</p>;
  return (
    <table class="kept">
      <tbody>
        {rows.map(({ seat, key, value, was }) => (
          <tr key={`${seat} ${key}`} data-changed={was !== undefined}>
            <th scope="row">
              <code>#{key}</code> {seat !== null && <small>{seatName(seat, sitters)}</small>}
            </th>
            <td>
              <Long text={value} />{" "}
              {was !== undefined && (
                <small>
                  was <Long text={was} />
                </small>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
