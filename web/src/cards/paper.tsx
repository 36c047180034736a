import { Component } from "preact";
import type { Face } from "../transport/messages.ts";
import { FrenchFace, isFrench } from "./french.tsx";
import { isNumbered, NumberedFace } from "./numbered.tsx";
import { OwnFace } from "./own/face.tsx";
import { isDesigned } from "./own/parts.ts";
import "./backs.css";
import "./cards.css";

/** The size at which a card is drawn, before it is scaled into place. */
export const PAPER = { width: 120, height: 168 };

/** One side of a card: its face, or its back when that is null. */
export class Paper extends Component<{ face: Face | null }> {
  // A table redraws for every card dealt, and nearly all faces are as they were.
  override shouldComponentUpdate(next: { face: Face | null }): boolean {
    return next.face !== this.props.face;
  }

  override render() {
    const { face } = this.props;
    if (!face) return <span class="paper paper-back" />;
    const { rank = "", suit = "" } = face;
    return (
      <span class="paper">
        {isFrench(rank, suit) && !isDesigned(face) ? (
          <FrenchFace rank={rank} suit={suit} />
        ) : isNumbered(face) ? (
          <NumberedFace face={face} />
        ) : (
          <OwnFace face={face} />
        )}
      </span>
    );
  }
}
