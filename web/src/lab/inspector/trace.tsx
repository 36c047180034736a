/** The messages of one move, each below the one whose handler sent it. */

import type { Delivery } from "../../transport/messages.ts";
import { type GoTo, LineLink, Long } from "./code.tsx";
import { counted } from "./moment.ts";
import "./trace.css";

const DEEPEST_INDENT = 8;

export function Trace(props: { trace: readonly Delivery[]; untraced: number; goTo: GoTo }) {
  const { trace, untraced, goTo } = props;
  return (
    <>
      <ol class="trace">
        {trace.map((delivery) => (
          <Message key={delivery.order} {...delivery} goTo={goTo} />
        ))}
      </ol>
      {trace.length === 0 && <p class="inspector-none">No message was delivered.</p>}
      {untraced > 0 && (
        <p class="inspector-none">The list leaves out {counted(untraced, "later message")}.</p>
      )}
    </>
  );
}

function Message(props: Delivery & { goTo: GoTo }) {
  const { order, depth, name, line, handlers, native, goTo } = props;
  const lost = !native && handlers.length === 0;
  return (
    <li
      data-depth={depth}
      data-taken={lost ? "lost" : handlers.length > 0 ? "rules" : "table"}
      style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
    >
      <small class="trace-order" title="Its turn in the queue">
        {order}
      </small>
      <Long text={`(${props.arguments})`} lead={name} />
      <span class="trace-links">
        {line !== null && <LineLink words="sent at" line={line} goTo={goTo} />}
        {handlers.map((handler, at) => (
          <LineLink key={at} words="handled at" line={handler} goTo={goTo} />
        ))}
        {lost && <strong>Lost: nothing handles it</strong>}
      </span>
    </li>
  );
}
