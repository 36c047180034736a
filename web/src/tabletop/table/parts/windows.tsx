/** Windows onto zones and reveals. They float over the board, and their cards act as any others. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../table/parts/icon.tsx";
import { type CardInfo, known, lookUp } from "../../cards/index.ts";
import { capitalised, counted, ZONE_NAMES } from "../../state/names.ts";
import { placeKey, type Spot, spotsFor } from "../../state/spots.ts";
import { identityOf, isHidden, nameOf, type Place, type Reveal } from "../../state/state.ts";
import { clamp, type Point } from "../layout/geometry.ts";
import { moverFor, type Scope, type View } from "../scope.ts";
import { isSelected } from "../targets.ts";
import { cardsIn, closeReveal, closeView, openReveals } from "../views.ts";
import { Cardboard, spokenCard } from "./card.tsx";
import "./windows.css";

const PAGE = 120;
/** Fewer than these are taken in at a glance. */
const WORTH_SEARCHING = 9;

const nameIn = ({ piece }: Spot) => identityOf(piece)?.name ?? "";
const infoIn = (card: Spot) => known(nameIn(card)) ?? undefined;

const ORDERS = {
  "In order": () => 0,
  "By name": (a, b) => nameIn(a).localeCompare(nameIn(b)),
  "By type": (a, b) =>
    (infoIn(a)?.tableRow ?? 0) - (infoIn(b)?.tableRow ?? 0) || nameIn(a).localeCompare(nameIn(b)),
  "By cost": (a, b) => costOf(infoIn(a)) - costOf(infoIn(b)) || nameIn(a).localeCompare(nameIn(b)),
} satisfies Record<string, (a: Spot, b: Spot) => number>;
type Order = keyof typeof ORDERS;

const costOf = (info: CardInfo | undefined) => Number(info?.properties.cmc) || 0;
const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matches(card: Spot, wanted: string): boolean {
  const info = infoIn(card);
  const text = folded([nameIn(card), info?.properties.type, info?.text].join(" "));
  return folded(wanted)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Out of order, a hidden zone's copies of a card differ in nothing, so one stands for them all. */
function tilesOf(cards: readonly Spot[], gathered: boolean) {
  const tiles = new Map<string | number, { card: Spot; copies: number }>();
  for (const card of cards) {
    const key = gathered ? `${nameIn(card)}/${card.piece.known?.provider_id}` : card.piece.key;
    const tile = tiles.get(key) ?? { card, copies: 0 };
    tiles.set(key, { ...tile, copies: tile.copies + 1 });
  }
  return [...tiles].map(([key, tile]) => ({ key, ...tile }));
}

/** Redraws once the database has answered for all these cards, so they can be searched and sorted. */
function useLookedUp(cards: readonly Spot[]): void {
  const [, redraw] = useState<object>();
  const missing = cards.map(nameIn).filter((name) => name && known(name) === undefined);
  useLayoutEffect(() => {
    if (missing.length > 0)
      void Promise.all([...new Set(missing)].map(lookUp)).then(() => redraw({}));
  }, [missing.length > 0]);
}

/** Its offset from where it opened. The title bar cannot be taken off the board. */
function useDragging(pane: { current: HTMLElement | null }) {
  const [offset, setOffset] = useState<Point>({ x: 0, y: 0 });
  const onPointerDown = (down: PointerEvent) => {
    const bar = down.currentTarget as HTMLElement;
    const [own, board] = [pane.current, pane.current?.offsetParent].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (!own || !board || (down.target as Element).closest("button")) return;
    bar.setPointerCapture(down.pointerId);
    bar.onpointermove = ({ clientX, clientY }) =>
      setOffset({
        x: offset.x + clamp(clientX - down.clientX, board.left - own.left, board.right - own.right),
        y:
          offset.y +
          clamp(clientY - down.clientY, board.top - own.top, board.bottom - own.top - 44),
      });
    bar.onlostpointercapture = () => {
      bar.onpointermove = null;
    };
  };
  return { translate: `${offset.x}px ${offset.y}px`, onPointerDown };
}

interface Props {
  readonly scope: Scope;
  readonly place: Place;
  readonly title: string;
  readonly cards: readonly Spot[];
  readonly depth: number;
  readonly order?: Order;
  readonly fromBottom?: boolean;
  /** Whether the viewer opened it, and so wants the focus there. */
  readonly asked?: boolean;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

function Window({
  scope,
  place,
  title,
  cards,
  depth,
  fromBottom,
  asked,
  onClose,
  children,
  ...props
}: Props) {
  const pane = useRef<HTMLElement>(null);
  const [wanted, setWanted] = useState("");
  const [order, setOrder] = useState(props.order ?? "In order");
  const [most, setMost] = useState(PAGE);
  const [searchable, setSearchable] = useState(false);
  const { translate, onPointerDown } = useDragging(pane);
  useLookedUp(cards);
  if (!searchable && cards.length >= WORTH_SEARCHING) setSearchable(true);
  useLayoutEffect(() => {
    // On a touch screen the keyboard would rise over the cards.
    const first = matchMedia("(pointer: fine)").matches
      ? "input[type=search], [data-card]"
      : "[data-card]";
    if (asked) pane.current?.querySelector<HTMLElement>(first)?.focus();
  }, [searchable]);
  const found = cards.filter((card) => matches(card, wanted)).sort(ORDERS[order]);
  const ordered = order === "In order";
  const tiles = tilesOf(found, !ordered && isHidden(place.zone));
  const across = searchable ? 7 : clamp(cards.length, 3, 7);
  return (
    <section
      class="tt-window"
      ref={pane}
      aria-label={title}
      data-window={placeKey(place)}
      data-bottom={fromBottom}
      data-ordered={ordered}
      data-left={depth % 2 === 1}
      data-long={searchable}
      style={{ translate, "--depth": Math.floor(depth / 2) % 4, "--across": across }}
    >
      <header onPointerDown={onPointerDown}>
        <h2>{title}</h2>
        <span>{wanted ? `${found.length} of ${cards.length}` : counted(cards.length, "card")}</span>
        <button type="button" aria-label={`Close ${title}`} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      {searchable && (
        <div class="tt-window-tools">
          <input
            class="entry"
            type="search"
            aria-label="Search these cards"
            placeholder="Name, type or text"
            value={wanted}
            onInput={({ currentTarget }) => setWanted(currentTarget.value)}
          />
          <select
            class="entry"
            aria-label="Order"
            value={order}
            onChange={({ currentTarget }) => setOrder(currentTarget.value as Order)}
          >
            {Object.keys(ORDERS).map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </div>
      )}
      <div class="tt-window-cards">
        {tiles.slice(0, most).map(({ key, card, copies }, at) => (
          <button
            key={key}
            data-copies={copies > 1 ? copies : undefined}
            type="button"
            class="tt-listed"
            tabIndex={at === 0 ? 0 : -1}
            aria-pressed={isSelected(scope, card)}
            data-card={card.piece.key}
            data-movable={moverFor(scope, card) !== null}
            data-position={ordered && isHidden(card.zone) ? card.id + 1 : undefined}
          >
            <Cardboard piece={card.piece} faceUp={!card.piece.face_down} />
            <span class="spoken">{`${spokenCard(card.piece)}${copies > 1 ? `, one of ${copies}` : ""}`}</span>
          </button>
        ))}
        {found.length === 0 && (
          <p>{cards.length > 0 ? "No card matches." : "There is nothing here."}</p>
        )}
        {tiles.length > most && (
          <button type="button" class="button button-quiet" onClick={() => setMost(most + PAGE)}>
            Show more
          </button>
        )}
      </div>
      {children}
    </section>
  );
}

function ZoneWindow({ scope, view, depth }: { scope: Scope; view: View; depth: number }) {
  const { player, zone, look, shuffles } = view;
  const whose = player === scope.you ? "your" : `${nameOf(scope.state, player)}'s`;
  const part = look && look.count >= 0 ? `${look.fromBottom ? "bottom" : "top"} of ` : "";
  const toggle = () =>
    scope.change(({ views }) => ({
      views: views.map((each) => (each === view ? { ...view, shuffles: !shuffles } : each)),
    }));
  return (
    <Window
      scope={scope}
      place={view}
      title={capitalised(`${part}${whose} ${ZONE_NAMES[zone]}`)}
      cards={cardsIn(scope.state, view)}
      depth={depth}
      order={look && !part ? "By name" : "In order"}
      fromBottom={look?.fromBottom}
      asked
      onClose={() => closeView(scope, view)}
    >
      {zone === "deck" && (
        <footer>
          <label>
            <input type="checkbox" checked={shuffles} onChange={toggle} /> Shuffle the library on
            closing
          </label>
        </footer>
      )}
    </Window>
  );
}

function RevealWindow({ scope, reveal, depth }: { scope: Scope; reveal: Reveal; depth: number }) {
  const lent = reveal.writable && moverFor(scope, reveal) !== null;
  // A reveal names face-down cards too, which the zone itself does not.
  const cards = reveal.cards.flatMap((piece) =>
    spotsFor(scope.state, [piece]).map((spot) => ({
      ...spot,
      piece: { ...piece, face_down: false },
    })),
  );
  const title = `Revealed from ${nameOf(scope.state, reveal.player)}'s ${ZONE_NAMES[reveal.zone]}`;
  return (
    <Window
      scope={scope}
      place={reveal}
      title={title}
      cards={cards}
      depth={depth}
      onClose={() => closeReveal(scope, reveal)}
    >
      {lent && <footer>These are lent to you. Drag any of them onto your table.</footer>}
    </Window>
  );
}

export function Windows({ scope }: { scope: Scope }) {
  const { views } = scope.desk;
  return (
    <>
      {views.map((view, at) => (
        <ZoneWindow
          key={`${placeKey(view)}:${view.look?.count}:${view.look?.fromBottom}`}
          scope={scope}
          view={view}
          depth={at}
        />
      ))}
      {openReveals(scope).map((reveal, at) => (
        <RevealWindow key={reveal.key} scope={scope} reveal={reveal} depth={views.length + at} />
      ))}
    </>
  );
}
