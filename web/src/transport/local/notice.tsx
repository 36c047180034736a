/** What a site says of its engine: that it is loading, that it can be stopped, or that it failed. */

import { render, type VNode } from "preact";
import type { Engine } from "./engine.ts";
import type { LocalService } from "./service.ts";
import "./notice.css";

/** One job that takes this long, or slow jobs one after another, may be a runaway. */
const LONG_JOB_MS = 3000;
const LONG_STRETCH_MS = 12_000;
const LOOK_MS = 250;

function Loading({ engine }: { engine: Engine }) {
  const arrived = engine.loaded > 0.999;
  return (
    <>
      <label for="engine-progress">
        {arrived ? "Starting the engine…" : "Loading the engine…"}
      </label>
      <progress key={arrived} id="engine-progress" {...(!arrived && { value: engine.loaded })} />
      {document.getElementById("rules") && <a href="#rules">Read the rules meanwhile</a>}
    </>
  );
}

function Offer(props: { words: string; label: string; act: () => void }) {
  return (
    <>
      <p>{props.words}</p>
      <button type="button" class="button" onClick={props.act}>
        {props.label}
      </button>
    </>
  );
}

function isOverdue({ busy }: Engine): boolean {
  const now = performance.now();
  return busy !== null && (now - busy.job > LONG_JOB_MS || now - busy.stretch > LONG_STRETCH_MS);
}

export class Notice {
  private readonly element = document.createElement("aside");
  private warnedOfStorage = false;
  private looking: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly service: () => LocalService) {
    Object.assign(this.element, { className: "engine-notice", popover: "manual", role: "status" });
  }

  /** It looks again for as long as time alone may change what there is to say. */
  readonly update = (): void => {
    this.looking ??= setTimeout(() => {
      this.looking = undefined;
      if (this.draw() || this.service().engine.wanted) this.update();
    }, LOOK_MS);
  };

  private draw(): boolean {
    const { element } = this;
    const [kind, content] = this.message() ?? [];
    render(content, element);
    element.dataset.kind = kind;
    // All that is outside a modal dialog is out of reach, and Stop must not be.
    const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
    if (!content) element.remove();
    else if (element.parentNode !== parent) {
      parent.append(element);
      element.showPopover();
    }
    return content !== undefined;
  }

  private message(): [string, VNode] | null {
    const service = this.service();
    const { engine, saves, unrestored } = service;
    const offer = (
      kind: string,
      words: string,
      label: string,
      act: () => void,
    ): [string, VNode] => [
      kind,
      <Offer key={kind} words={words} label={label} act={() => this.answer(act)} />,
    ];
    if (engine.trouble !== null) {
      const words = `The engine cannot start: ${engine.trouble}. Check the connection, and that this browser is up to date.`;
      return offer("failed", words, "Try again", () => engine.start());
    }
    if (!engine.ready)
      return engine.wanted ? ["loading", <Loading key="" engine={engine} />] : null;
    if (isOverdue(engine)) {
      return offer("busy", "The rules are taking a long time.", "Stop", () => engine.stop());
    }
    if (unrestored !== null) {
      return offer("unrestored", `Your last game cannot go on: ${unrestored}.`, "OK", () => {
        service.unrestored = null;
      });
    }
    if (saves.failing && !this.warnedOfStorage) {
      const words = "This browser's storage is full or blocked, so a reload will lose these moves.";
      return offer("unsaved", words, "OK", () => {
        this.warnedOfStorage = true;
      });
    }
    return null;
  }

  private answer(act: () => void): void {
    act();
    this.draw();
    this.update();
  }
}
