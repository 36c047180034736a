// Makes a context in which no run can tell that there was another, and runs one script in it.
//
// Everything that a script can reach, but for the global object, is frozen or made for that run.
// The global object is swept afterwards, and a context that cannot be swept is not used again.

const evaluate = globalThis.eval;
const MAX_MESSAGE_LENGTH = 200;
const STOP = 'throw Symbol.for("compiled");';
const WRAPPING = "(function () {";

// Nothing that knows the time, the collector or a job queue, and no way to compile more code.
const KEPT = new Set(
  `Object Function Array String Number Boolean Symbol BigInt Math JSON RegExp Map Set Iterator
  Error RangeError ReferenceError SyntaxError TypeError parseInt parseFloat isNaN isFinite
  Infinity NaN undefined globalThis`.split(/\s+/),
);
const START_ONLY = /^(startcount|won) is not defined/;
const PLAY_ONLY =
  /^(possible|addcards|topcard|stack|lastaction|currturn|owncards|memory|instance|Mau) is not def/;

/** The built-in prototypes that no global names. */
function unnamed() {
  const values = [
    ...[[], "", new Map(), new Set()].map((each) => each[Symbol.iterator]()),
    "".matchAll(/(?:)/g),
    [].values().map(Number),
    Iterator.from({ next: Number }),
    Iterator.concat?.(),
    Iterator.zip?.([]),
    (async () => {})(),
    function* () {},
    async function* () {},
    async () => {},
  ];
  return values.filter(Boolean).map(Object.getPrototypeOf);
}

/** Freezing a prototype would also forbid `mine.toString = ...` on what inherits from it. */
function allowOverriding(prototype, name) {
  const value = prototype[name];
  Object.defineProperty(prototype, name, {
    get: () => value,
    set(given) {
      if (Object.isFrozen(this)) return;
      const open = { writable: true, enumerable: true, configurable: true };
      Object.defineProperty(this, name, { value: given, ...open });
    },
  });
  return value;
}

function freezeAll(roots) {
  const reached = new Set(roots);
  for (const value of reached) {
    if (Object(value) !== value || value === globalThis) continue;
    reached.add(Object.getPrototypeOf(Object.freeze(value)));
    for (const key of Reflect.ownKeys(value)) {
      const property = Object.getOwnPropertyDescriptor(value, key);
      reached.add(property.value).add(property.get).add(property.set);
    }
  }
}

const { ownKeys, deleteProperty } = Reflect;
const { InternalError } = globalThis;

function seal() {
  const prototypes = unnamed();
  const compilers = [Function.prototype, ...prototypes.filter((each) => each instanceof Function)];
  function refuse() {
    throw new TypeError("a rule cannot compile code");
  }
  refuse.prototype = Function.prototype;
  for (const prototype of compilers)
    Object.defineProperty(prototype, "constructor", { value: refuse });
  globalThis.Function = refuse;
  Math.random = random;
  delete Array.fromAsync;
  for (const name of ["stackTraceLimit", "prepareStackTrace", "captureStackTrace"])
    delete Error[name];
  const errors = ownKeys(globalThis)
    .filter((name) => String(name).endsWith("Error"))
    .map((name) => globalThis[name]);
  const overridden = [
    ...["toString", "valueOf", "constructor"].map((name) =>
      allowOverriding(Object.prototype, name),
    ),
    ...errors.flatMap(({ prototype }) =>
      ["name", "message"].map((name) => allowOverriding(prototype, name)),
    ),
  ];
  const ours = [
    CKarte,
    CardSet,
    CardList,
    CardIterator,
    rand,
    memory,
    instance,
    Mau,
    println,
    removeLines,
  ];
  const kept = [...KEPT].map((name) => globalThis[name]);
  freezeAll([...kept, ...errors, ...prototypes, ...overridden, ...ours]);
  for (const name of ownKeys(globalThis)) {
    if (KEPT.has(name))
      Object.defineProperty(globalThis, name, { writable: false, configurable: false });
    else delete globalThis[name];
  }
}

/** Whether the global object is as `seal` left it. */
function sweep() {
  let clean =
    Object.isExtensible(globalThis) && Object.getPrototypeOf(globalThis) === Object.prototype;
  for (const name of ownKeys(globalThis)) {
    if (!KEPT.has(name) && !deleteProperty(globalThis, name)) clean = false;
  }
  return clean;
}

/** Throws the script's syntax error, if it has one. */
function compilable(text) {
  const stop = Symbol.for("compiled");
  const compile = (source) => {
    try {
      evaluate(STOP + source);
    } catch (error) {
      if (error !== stop) throw error;
    }
    return source;
  };
  try {
    return compile(text);
  } catch (error) {
    // At the top level `var currplayerid` is the game's own, so only a rule that returns is wrapped.
    if (!/return not in a function/.test(error?.message)) throw error;
    return compile(`${WRAPPING}${text}\n})()`);
  }
}

function explained(error) {
  if (!(error instanceof Error))
    return `it threw ${typeof error === "string" ? error : shown(error)}`;
  const message = String(error.message);
  if (/stack (overflow|size exceeded)/.test(message))
    return "its functions call each other too deeply";
  if (START_ONLY.test(message)) return `${message}; a start rule has //#Start as its first line`;
  if (PLAY_ONLY.test(message)) return `${message} in a start rule`;
  return `${error.name}: ${message}`;
}

function failure(error, text) {
  // All frames have one file name, so host.py starts this code below the end of any script.
  const stack = error instanceof Error ? String(error.stack) : "";
  const places = [...stack.matchAll(/:(\d+):(\d+)\)?$/gm)].map(([, line, column]) => [
    +line,
    +column,
  ]);
  const [line = null, column = null] = places.find(([line]) => line < FIRST_OWN_LINE) ?? [];
  const message = explained(error).slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
  const shift = line === 1 && error instanceof SyntaxError ? STOP.length : 0;
  const last = text.split("\n").length;
  return {
    message,
    line: line && Math.min(line, last),
    column: column && Math.max(column - shift, 1),
  };
}

/**
 * A function from a request to its reply, both JSON. A request of null only compiles. The reply
 * starts with "+" if the context may be used again, and is empty if memory ran out.
 */
function enter(script) {
  const text = JSON.parse(script);
  let source;
  seal();
  return (request) => {
    try {
      table = JSON.parse(request);
      if (source === undefined) {
        source = compilable(text);
        // Compiling has declared its functions.
        sweep();
      }
      if (!table) return "{}";
      Object.assign(globalThis, variables(table));
      evaluate(source);
      const reply = JSON.stringify(changes());
      return sweep() ? `+${reply}` : reply;
    } catch (error) {
      // With no memory left for an error, QuickJS throws null.
      const hungry =
        error === null || (error instanceof InternalError && /memory/.test(error.message));
      return hungry ? "" : JSON.stringify({ failure: failure(error, text) });
    }
  };
}
