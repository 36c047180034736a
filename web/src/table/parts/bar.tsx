import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useRef, useState } from "preact/hooks";
import { Settings } from "../../preferences/settings.tsx";
import type { View, Welcome } from "../../transport/messages.ts";
import { pageAddress } from "../../transport/site.ts";
import { barButtons } from "../offers.ts";
import { EditRules, type WayToRules } from "./editing.tsx";
import type { Take } from "./placing.ts";
import "./bar.css";

/** What the page round a table tells its bar. */
interface Occasion {
  readonly welcome: Welcome | null;
  /** The caption for `onNewGame`. */
  readonly another?: string;
  /** A few words by the title. */
  readonly note?: string;
  readonly tools?: ComponentChildren;
  readonly commands?: readonly { readonly label: string; readonly act: () => void }[];
}

export const Occasion = createContext<Occasion>({ welcome: null });

interface Props {
  readonly title: string;
  /** The address of the game's written rules, if it has any. */
  readonly guide: string | undefined;
  readonly edit: WayToRules | undefined;
  /** Whether the page round the table has its own way to the gallery. */
  readonly embedded?: boolean;
  readonly view?: View;
  readonly locked?: boolean;
  readonly take?: Take;
  /** The table's own buttons (last trick, scores, log): up to three icons, each 40px wide. */
  readonly tools?: ComponentChildren;
  readonly onNewGame?: () => void;
}

/** The options that differ from the game's defaults. */
function variations({ about, options }: Welcome): string {
  const chosen = new Map(options);
  return about.options
    .filter(({ key }) => chosen.has(key))
    .map(({ key, label, values, labels }) => {
      const value = chosen.get(key) ?? null;
      const caption = labels[values.indexOf(value)] ?? value;
      return value === true && caption === "Yes" ? label : `${label}: ${caption}`;
    })
    .join(" · ");
}

/** The table's heading and its menu, which lies open along the bar where there is room. */
export function Bar(props: Props) {
  const { title, guide, edit, embedded, view, locked, take, tools, onNewGame } = props;
  const { welcome, another = "New game", note, commands = [], ...occasion } = useContext(Occasion);
  const [adjusting, setAdjusting] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const menuId = useId();
  const options = welcome && variations(welcome);
  const subtitle = [note, options].filter(Boolean).join(" · ");
  const fold = () => menu.current?.togglePopover(false);
  const item = (act: (button: HTMLElement) => void) => (event: { currentTarget: HTMLElement }) => {
    act(event.currentTarget);
    fold();
  };
  // A popover is placed by the window, of which the table may have only a part.
  const hang = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const { right, bottom } = currentTarget.getBoundingClientRect();
    const inset = `${bottom - 4}px ${document.documentElement.clientWidth - right + 4}px auto auto`;
    menu.current?.style.setProperty("inset", inset);
  };
  return (
    <header class="bar">
      {!embedded && (
        <a class="bar-icon" href={pageAddress("/")} title="All games">
          <span class="spoken">All games</span>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="m14.5 5-7 7 7 7" />
          </svg>
        </a>
      )}
      <div class="bar-heading">
        {embedded ? title && <h2>{title}</h2> : <h1>{title}</h1>}
        {view?.badge && (
          <span
            class="badge"
            data-id="badge:table"
            data-color={view.badge.color}
            title={view.badge.text}
          >
            {view.badge.text}
          </span>
        )}
        {subtitle && (
          <span class="bar-options" title={subtitle}>
            {subtitle}
          </span>
        )}
      </div>
      {tools}
      {occasion.tools}
      <button
        type="button"
        class="bar-icon bar-fold"
        aria-label="Menu"
        popovertarget={menuId}
        onClick={hang}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 5v.01M12 12v.01M12 19v.01" stroke-width="3.6" />
        </svg>
      </button>
      <div class="bar-menu" id={menuId} ref={menu} popover="auto">
        {options && <p>{options}</p>}
        {(view ? barButtons(view) : []).map((offer) => (
          <button
            key={offer.action}
            type="button"
            class="bar-button"
            data-action={offer.action}
            aria-disabled={locked}
            onClick={item((button) => take?.([{ offer, card: null }], button))}
          >
            {offer.label}
          </button>
        ))}
        {guide && (
          <a class="bar-button" href={guide} onClick={fold}>
            How to play
          </a>
        )}
        {edit && <EditRules class="bar-button" way={edit} />}
        <button type="button" class="bar-button" onClick={item(() => setAdjusting(true))}>
          Settings
        </button>
        {[...commands, ...(onNewGame ? [{ label: another, act: onNewGame }] : [])].map(
          ({ label, act }) => (
            <button key={label} type="button" class="bar-button" onClick={item(() => act())}>
              {label}
            </button>
          ),
        )}
      </div>
      {adjusting && <Settings onClose={() => setAdjusting(false)} />}
    </header>
  );
}
