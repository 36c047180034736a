/** All that a table needs to know and draw cards. */

export {
  basicLandColour,
  type CardInfo,
  gridRow,
  type Relation,
  SPELL_ROW,
} from "./card.ts";
export { Cost, RulesText } from "./face/symbols.tsx";
export { CardFace } from "./face.tsx";
export { known, lookUp, search, useCardInfo } from "./lookup.ts";
