/** The free tabletop in play. It fills its parent, which is or lies within a `.table-frame`. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useSize } from "../../table/measuring.ts";
import { useScope, type Visit } from "./desk.ts";
import { Gestures, type Stage } from "./gestures.ts";
import { onKey } from "./keys/listening.ts";
import { layOut } from "./layout/scene.ts";
import { Cards } from "./parts/cards.tsx";
import { Dock, Phases, TopBar } from "./parts/controls.tsx";
import { Dialogs } from "./parts/dialogs.tsx";
import { Mat } from "./parts/mat.tsx";
import { Menu } from "./parts/menu.tsx";
import { Notices } from "./parts/notices.tsx";
import { Arrows, Following } from "./parts/overlay.tsx";
import { Side } from "./parts/side.tsx";
import { Windows } from "./parts/windows.tsx";
import { commands } from "./scope.ts";
import "../../table/table.css";
import "./tabletop.css";

export interface TabletopProps extends Visit {
  readonly title?: string;
  readonly offline?: readonly number[];
  /** The field for typing a message, which goes under the log. */
  readonly chat?: ComponentChildren;
  /** Buttons for the bar. */
  readonly tools?: ComponentChildren;
  readonly footer?: ComponentChildren;
}

function useGestures(now: () => Stage): Gestures {
  const stage = useRef(now);
  stage.current = now;
  const gestures = useMemo(() => new Gestures(() => stage.current()), []);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(stage.current(), gestures, event);
    document.addEventListener("keydown", listener);
    return () => {
      document.removeEventListener("keydown", listener);
      gestures.cancel();
    };
  }, []);
  return gestures;
}

/** The table has its own menus, but text keeps the browser's. */
function keepOwnMenu(event: MouseEvent): void {
  if (!(event.target as Element).matches("input")) event.preventDefault();
}

export function Tabletop(props: TabletopProps) {
  const { title, offline = [], chat, tools, footer } = props;
  const scope = useScope(props);
  const { state, desk, player } = scope;
  const [board, size] = useSize();
  const playing = commands(scope);
  const privy = playing || props.you === player;
  const watched = desk.watched ?? state.activePlayer;
  const scene = useMemo(
    () => size && layOut(state, size, { near: player, watched, privy, playing }),
    [state, size, player, watched, privy, playing],
  );
  const gestures = useGestures(() => ({ scope, scene, board: board.current }));
  return (
    <div class="tt baize">
      <TopBar scope={scope} title={title || "Tabletop"} tools={tools} />
      <div class="tt-main">
        <Phases scope={scope} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears for the buttons within it. */}
        <div
          class="tt-board"
          ref={board}
          tabIndex={-1}
          data-aiming={desk.aim !== null}
          onPointerDown={gestures.down}
          onDblClick={gestures.doubleClick}
          onPointerMove={gestures.hover}
          onPointerOver={gestures.notice}
          onPointerLeave={gestures.notice}
          onFocusIn={gestures.notice}
          onContextMenu={keepOwnMenu}
        >
          {scene && (
            <>
              {scene.mats.map((mat) => (
                <Mat
                  key={mat.player}
                  scope={scope}
                  mat={mat}
                  rows={scene.rows}
                  offline={offline.includes(mat.player)}
                />
              ))}
              <Cards scope={scope} scene={scene} />
              {scene.dock && <Dock scope={scope} box={scene.dock} />}
              <Arrows scope={scope} scene={scene} />
              <Windows scope={scope} />
              <Following scope={scope} scene={scene} gestures={gestures} />
            </>
          )}
          <Notices scope={scope} />
        </div>
        <Side scope={scope} gestures={gestures} chat={chat} />
      </div>
      {footer}
      {desk.menu && <Menu menu={desk.menu} onClose={() => scope.change({ menu: null })} />}
      <Dialogs scope={scope} />
    </div>
  );
}
