// A rule's variables: how they are set from the engine's request, and checked and read back.

const MAX_OUTPUT_LENGTH = 1000;
const MAX_MEMORY_LENGTH = 16 * 1024;
const MAX_ASKED_CARDS = 1000;
const MAX_CARDS = 240;
const MAX_DEALT_CARDS = 2 * COLORS * NUMBERS - 1;

function checkedOutput(output) {
  if (typeof output !== "string") throw new TypeError(`output must be text, not ${shown(output)}`);
  if (output.length <= table.output.length + MAX_OUTPUT_LENGTH) return output.toWellFormed();
  throw new RangeError(`it adds more than ${MAX_OUTPUT_LENGTH} characters to output`);
}

function setOf(value, what) {
  if (value instanceof CardSet) return value;
  throw new TypeError(`${what} must be a set of cards, not ${shown(value)}`);
}

function println(text = "") {
  const before = checkedOutput(globalThis.output);
  const gap = before === "" || before.endsWith("\n") ? "" : "\n";
  globalThis.output = checkedOutput(`${before}${gap}${String(text)}\n`);
}

function removeLines(text) {
  const lines = checkedOutput(globalThis.output).split("\n");
  globalThis.output = lines.filter((line) => !line.includes(String(text))).join("\n");
}

const instance = {
  copyPossible: () => new CardSet(setOf(globalThis.possible, "possible").toArray().map(rowOf)),
};

const each = (value, count) =>
  value === ALL ? Array.from({ length: count }, (_, n) => n) : [value];

const Mau = {
  CKarteAllToAny(cards) {
    const wild = (card) => !moveOf(card) && (card.color === ALL || card.number === ALL);
    for (const card of setOf(cards, "what is converted").toArray().filter(wild)) {
      cards.remove(card);
      for (const color of each(card.color, COLORS)) {
        for (const number of each(card.number, NUMBERS)) {
          cards.add(new CKarte(color, number, card.stack, card.player));
        }
      }
    }
  },
};

const [rand, memory] = [new Random(), new Memory()];

function sharedVariables(given) {
  return {
    Constants: Object.freeze({
      COUNT_STACK: STACKS,
      COUNT_PLAYER: given.players,
      COUNT_NUMBER: NUMBERS,
      COUNT_COLOR: COLORS,
      TAKE,
      NEXT,
      ALL,
      RED: 0,
      YELLOW: 1,
      BLUE: 2,
      GREEN: 3,
    }),
    CKarte,
    println,
    removeLines,
    rand,
    output: given.output,
    rulenumber: given.rulenumber,
    currplayerid: given.current,
    currplayerturn: given.turn,
    wincount: given.wins,
    othercount: given.counts,
  };
}

/** All but `topcard`, which it sets itself. */
function variables(given) {
  if (given.startcount) {
    return { ...sharedVariables(given), startcount: [...given.startcount], won: given.won };
  }
  showTopCard();
  return {
    ...sharedVariables(given),
    instance,
    Mau,
    memory,
    possible: new CardSet(given.possible),
    stack: Object.freeze(given.stacks.map((rows, number) => new CardList(rows, number))),
    owncards: new CardList(given.hand),
    lastaction: given.last && fromRow(given.last),
    currturn: given.actions,
    addcards: [...given.addcards],
  };
}

function bySeat(name, low, high) {
  const counts = globalThis[name];
  if (!Array.isArray(counts)) throw new TypeError(`${name} must be an array, not ${shown(counts)}`);
  const { players } = table;
  const stray = Object.keys(counts).find((key) => !/^\d$/.test(key) || key >= players);
  if (stray !== undefined) {
    throw new RangeError(`${name} has no entry ${stray}: the seats are 0 to ${players - 1}`);
  }
  return Array.from({ length: players }, (_, at) => whole(counts[at], `${name}[${at}]`, low, high));
}

function startcount() {
  const counts = bySeat("startcount", 0, MAX_DEALT_CARDS);
  if (counts.reduce((sum, count) => sum + count) <= MAX_DEALT_CARDS) return counts;
  throw new RangeError(`startcount deals more than the ${MAX_DEALT_CARDS} cards that can be dealt`);
}

/** A rule answers only for the entries that it wrote last, so no other can use up its room. */
function packedMemory() {
  if (!table.remembered) return table.memory;
  const entries = [...table.remembered].map(([key, kept]) => {
    const data = "value" in kept ? JSON.stringify(packed(kept.value)) : kept.data;
    return [key, data, data === kept.data ? kept.writer : table.rulenumber];
  });
  const own = entries.filter(([, , writer]) => writer === table.rulenumber);
  const length = own.reduce((sum, [key, data]) => sum + key.length + data.length, 0);
  if (length <= MAX_MEMORY_LENGTH) return JSON.stringify(entries);
  throw new RangeError(`it keeps more than ${MAX_MEMORY_LENGTH / 1024} KiB in memory`);
}

function addcards() {
  // Cut back, so that the next rule can add to it without passing the limit.
  const counts = bySeat("addcards", -MAX_ASKED_CARDS, MAX_ASKED_CARDS);
  return counts.map((count) => Math.max(-MAX_CARDS, Math.min(count, MAX_CARDS)));
}

/** What the rule has changed, under the request's names. Everything in it has been checked. */
function changes() {
  const left = {
    current: seat(globalThis.currplayerid, "currplayerid"),
    output: checkedOutput(globalThis.output),
  };
  if (table.startcount) {
    left.startcount = startcount();
  } else {
    // Through the prototype, since a rule may have put anything on the set itself.
    const cards = CardSet.prototype.toArray.call(setOf(globalThis.possible, "possible"));
    left.possible = cards.map(entryOf);
    left.addcards = addcards();
    left.memory = packedMemory();
  }
  const changed = {};
  for (const name in left)
    if (String(left[name]) !== String(table[name])) changed[name] = left[name];
  if (table.restacked) Object.assign(changed, { stacks: table.stacks, top: table.top });
  return changed;
}
