import { useCallback, useEffect, useState } from "preact/hooks";
import type { Finding } from "../../transport/messages.ts";
import { errorsIn } from "../checker.ts";
import "./tabs.css";

/** As in workspace.css. */
const CRAMPED = "(max-width: 899px), (max-height: 520px)";

export type OwnTab = "Cards" | "Inspector" | "Trial";
type Tab = "Code" | "Table" | "Problems" | "Reference" | OwnTab;

export type Tabbing = ReturnType<typeof useTabs>;

/** On a large screen the code and the table are always in sight, and only the rest are tabs. */
export function useTabs(...own: OwnTab[]) {
  const panes: readonly Tab[] = ["Problems", ...own, "Reference"];
  const [cramped, setCramped] = useState(matchMedia(CRAMPED).matches);
  const [chosen, setChosen] = useState<{ any: Tab; docked: Tab }>({
    any: "Code",
    docked: "Problems",
  });
  useEffect(() => {
    const query = matchMedia(CRAMPED);
    query.onchange = () => setCramped(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  const choose = useCallback((tab: Tab) => {
    const isDocked = panes.includes(tab);
    setChosen(({ docked }) => ({ any: tab, docked: isDocked ? tab : docked }));
  }, []);
  const names: readonly Tab[] = cramped ? ["Code", "Table", ...panes] : panes;
  const current = cramped ? chosen.any : chosen.docked;
  const panel = (tab: Tab) => ({
    id: `panel-${tab}`,
    "aria-label": tab,
    ...(names.includes(tab) && { role: "tabpanel" as const, "data-behind": tab !== current }),
  });
  return { own, names, current, choose, panel };
}

interface Props {
  readonly tabs: Tabbing;
  readonly findings: readonly Finding[];
}

export function Tabs({ tabs: { names, current, choose }, findings }: Props) {
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const next = step && names.at((names.indexOf(current) + step) % names.length);
    if (!next) return;
    event.preventDefault();
    choose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="lab-tabs" role="tablist" aria-label="Panes" onKeyDown={onKey}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-controls={`panel-${name}`}
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => choose(name)}
        >
          {name}
          {name === "Problems" && findings.length > 0 && (
            <span class="lab-count" data-tone={errorsIn(findings).length ? "error" : "warning"}>
              {findings.length}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
