import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../transport/messages.ts";
import type { Box } from "../layout/plan.ts";
import { placedAt } from "./placing.ts";
import { Words } from "./words.tsx";
import "./sheets.css";

/** A panel's rows. If they must scroll, they start at the latest, or else at the top. */
export function PanelRows({ panel, latest = false }: { panel: Panel; latest?: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const rows = ref.current;
    if (!rows) return;
    // A dialog has no size until its own effect has opened it.
    const observer = new ResizeObserver(() => {
      const overflows =
        rows.scrollHeight > rows.clientHeight || rows.scrollWidth > rows.clientWidth;
      if (overflows) rows.tabIndex = 0;
      else rows.removeAttribute("tabindex");
      if (latest) rows.scrollTop = rows.scrollHeight;
    });
    observer.observe(rows);
    return () => observer.disconnect();
  }, [panel, latest]);
  const [heading = [], ...rows] = panel.rows;
  return (
    <div class="rows" ref={ref}>
      <table aria-label={panel.title}>
        <thead>
          <tr>
            {heading.map((text, at) =>
              text ? (
                <th key={at} scope="col">
                  <Words text={text} />
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((text, at) => (
                <td key={at}>
                  <Words text={text} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function PinnedPanel({ panel, box }: { panel: Panel; box: Box }) {
  return (
    <div class="piece sheet pinned" style={placedAt(box)} data-id={`panel:${panel.id}`}>
      <p class="sheet-title">
        <Words text={panel.title} />
      </p>
      <PanelRows panel={panel} latest />
    </div>
  );
}
