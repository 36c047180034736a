// The objects that a rule works with. They have the methods of Java's, as the original game's did.
// This file, api.js and realm.js are loaded as one, in that order.

const [TAKE, NEXT, ALL] = [-4, -3, -1];
const [STACKS, COLORS, NUMBERS] = [2, 4, 10];
const COLOR_NAMES = ["Red", "Yellow", "Blue", "Green"];
const MAX_MEMORY_DEPTH = 20;

/** What a run's objects need to know of the table. It is set anew for each run. */
let table;

function shown(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  if (typeof value === "function") return "a function";
  if (value instanceof CKarte) return "a CKarte";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

function whole(value, what, low, high) {
  if (Number.isInteger(value) && value >= low && value <= high) return value + 0;
  const range = low === -Infinity ? "" : ` from ${low} to ${high}`;
  throw new TypeError(`${what} must be a whole number${range}, not ${shown(value)}`);
}

const integer = (value, what) => whole(value, what, -Infinity, Infinity);

function seat(value, what) {
  if (integer(value, what) >= 0 && value < table.players) return value + 0;
  throw new RangeError(`${what} is ${value}, but the seats are 0 to ${table.players - 1}`);
}

function cardOf(value, what) {
  if (value instanceof CKarte) return value;
  throw new TypeError(`${what} must be a CKarte, not ${shown(value)}`);
}

/** TAKE or NEXT, if that is what the card means. */
function moveOf({ color, number }) {
  if (color === TAKE || number === TAKE) return TAKE;
  return color === NEXT || number === NEXT ? NEXT : null;
}

function keyOf(card) {
  const move = moveOf(card);
  return move
    ? `${move} ${card.player}`
    : `${card.color} ${card.number} ${card.stack} ${card.player}`;
}

class CKarte {
  constructor(color, number, stack = 0, player = table.current) {
    this.color = integer(color, "a card's color");
    this.number = integer(number, "a card's number");
    this.stack = integer(stack, "a card's stack");
    this.player = integer(player, "a card's player");
    this.playerround = -1;
  }
  getColor() {
    return this.color;
  }
  getNumber() {
    return this.number;
  }
  getStack() {
    return this.stack;
  }
  getPlayer() {
    return this.player;
  }
  getPlayerround() {
    return this.playerround;
  }
  equals(other) {
    return other instanceof CKarte && keyOf(this) === keyOf(other);
  }
  toString() {
    const move = moveOf(this);
    if (move) return move === TAKE ? "[TAKE]" : "[NEXT]";
    const color = this.color === ALL ? "ALL" : (COLOR_NAMES[this.color] ?? this.color);
    return `[${color},${this.number === ALL ? "ALL" : this.number}]`;
  }
}

const rowOf = (card) => [card.color, card.number, card.stack, card.player, card.playerround];

function fromRow(row) {
  const card = new CKarte(row[0], row[1], row[2], row[3]);
  card.playerround = row[4] ?? -1;
  return card;
}

/** A card as one of the possible moves: colour, number, stack and player. */
function entryOf(card) {
  const [color, number, stack, given] = rowOf(card);
  const player = given === ALL ? ALL : seat(given, "a card's player");
  const move = moveOf({ color, number });
  if (move) return [move, move, 0, player];
  return [
    whole(color, "a card's color", ALL, COLORS - 1),
    whole(number, "a card's number", ALL, NUMBERS - 1),
    whole(stack, "a card's stack", ALL, STACKS - 1),
    player,
  ];
}

class CardIterator {
  #cards;
  #remove;
  #place = 0;
  #last = null;
  constructor(cards, remove) {
    this.#cards = cards;
    this.#remove = remove;
  }
  hasNext() {
    return this.#place < this.#cards.length;
  }
  next() {
    if (!this.hasNext()) throw new RangeError("the iterator has no next card");
    this.#last = this.#cards[this.#place++];
    return this.#last;
  }
  remove() {
    if (!this.#last) throw new TypeError("call next() before remove()");
    this.#remove(this.#last);
    this.#last = null;
  }
}

/** Loops go through the cards that were there when they began, so they may add and remove. */
class Cards {
  isEmpty() {
    return this.size() === 0;
  }
  containsAll(cards) {
    return [...cards].every((card) => this.contains(card));
  }
  forEach(action) {
    for (const card of this.toArray()) action(card);
  }
  [Symbol.iterator]() {
    return this.toArray()[Symbol.iterator]();
  }
  toString() {
    return `[${this.toArray().join(", ")}]`;
  }
}

class CardSet extends Cards {
  #cards = new Map();
  constructor(rows = []) {
    super();
    for (const row of rows) {
      const card = fromRow(row);
      this.#cards.set(keyOf(card), card);
    }
  }
  add(card) {
    const [, , , , playerround] = rowOf(cardOf(card, "what is added"));
    const copy = fromRow([...entryOf(card), playerround]);
    if (this.#cards.has(keyOf(copy))) return false;
    this.#cards.set(keyOf(copy), copy);
    return true;
  }
  addAll(cards) {
    return [...cards].map((card) => this.add(card)).includes(true);
  }
  remove(card) {
    return card !== null && this.#cards.delete(keyOf(cardOf(card, "what is removed")));
  }
  removeAll(cards) {
    return [...cards].map((card) => this.remove(card)).includes(true);
  }
  retainAll(cards) {
    const kept = new Set([...cards].map((card) => keyOf(cardOf(card, "what is retained"))));
    return this.removeIf((card) => !kept.has(keyOf(card)));
  }
  removeIf(test) {
    const gone = [...this.#cards].filter(([, card]) => test(card));
    for (const [key] of gone) this.#cards.delete(key);
    return gone.length > 0;
  }
  contains(card) {
    return card instanceof CKarte && this.#cards.has(keyOf(card));
  }
  clear() {
    this.#cards.clear();
  }
  size() {
    return this.#cards.size;
  }
  iterator() {
    return new CardIterator(this.toArray(), (card) => this.removeIf((each) => each === card));
  }
  toArray() {
    return [...this.#cards.values()];
  }
  equals(other) {
    const alike = other instanceof CardSet && other.size() === this.size();
    return alike && this.toArray().every((card) => other.contains(card));
  }
}

function showTopCard() {
  const row = table.stacks[table.top].at(-1) ?? table.stacks[1 - table.top].at(-1);
  globalThis.topcard = row ? fromRow(row) : null;
}

/** Over rows that the run keeps. A row ends with its card's id, or with null for a new card. */
class CardList extends Cards {
  #rows;
  #stack;
  /** A hand has no `stack`, and cannot be changed. */
  constructor(rows, stack = null) {
    super();
    this.#rows = rows;
    this.#stack = stack;
  }
  #place(index, size = this.size()) {
    if (integer(index, "an index") >= 0 && index < size) return index;
    throw new RangeError(`there is no card ${index} in a list of ${this.size()}`);
  }
  #change() {
    if (this.#stack === null) throw new TypeError("owncards cannot be changed; use addcards");
    table.restacked = true;
  }
  get(index) {
    return fromRow(this.#rows[this.#place(index)]);
  }
  size() {
    return this.#rows.length;
  }
  add(first, second) {
    this.#change();
    const size = this.size();
    const index = second === undefined ? size : this.#place(first, size + 1);
    const [color, number, , player, round] = rowOf(cardOf(second ?? first, "what is added"));
    if (table.spare < 1) return false;
    this.#rows.splice(index, 0, [
      whole(color, "a stacked card's color", 0, COLORS - 1),
      whole(number, "a stacked card's number", 0, NUMBERS - 1),
      this.#stack,
      player === ALL ? ALL : seat(player, "a card's player"),
      whole(round, "a card's playerround", -1, 2 ** 31),
      null,
    ]);
    table.spare -= 1;
    if (index === size) table.top = whole(this.#stack, "a stack", 0, STACKS - 1);
    showTopCard();
    return true;
  }
  /** By index, which gives the card; or the topmost that equals a card, which gives a Boolean. */
  remove(which) {
    this.#change();
    if (which === null || which instanceof CKarte) {
      const index = this.toArray().findLastIndex((card) => card.equals(which));
      return index >= 0 && Boolean(this.remove(index));
    }
    const [row] = this.#rows.splice(this.#place(which), 1);
    showTopCard();
    return fromRow(row);
  }
  clear() {
    while (!this.isEmpty()) this.remove(0);
  }
  contains(card) {
    return this.toArray().some((each) => each.equals(card));
  }
  iterator() {
    const cards = this.toArray();
    const rows = new Map(cards.map((card, index) => [card, this.#rows[index]]));
    return new CardIterator(cards, (card) => this.remove(this.#rows.indexOf(rows.get(card))));
  }
  toArray() {
    return this.#rows.map(fromRow);
  }
}

function packed(value, depth = 0) {
  if (depth > MAX_MEMORY_DEPTH) throw new RangeError("a value in memory is nested too deeply");
  if (value === null || value === undefined) return null;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (Number.isFinite(value)) return value;
  if (value instanceof CKarte)
    return { card: rowOf(value).map((n) => integer(n, "a card's field")) };
  if (value instanceof CardSet) return { set: value.toArray().map(entryOf) };
  const inner = (item) => packed(item, depth + 1);
  if (Array.isArray(value)) return Array.from(value, inner);
  if (
    typeof value === "object" &&
    [Object.prototype, null].includes(Object.getPrototypeOf(value))
  ) {
    return { fields: Object.entries(value).map(([name, item]) => [name, inner(item)]) };
  }
  throw new TypeError(`memory holds JSON values, cards and sets of cards, not ${shown(value)}`);
}

function unpacked(data) {
  if (Array.isArray(data)) return data.map(unpacked);
  if (data === null || typeof data !== "object") return data;
  if (data.card) return fromRow(data.card);
  if (data.set) return new CardSet(data.set);
  return Object.fromEntries(data.fields.map(([name, item]) => [name, unpacked(item)]));
}

/** An entry has `data` packed as JSON, its last `writer`, and once a rule has got it, a `value`. */
class Memory {
  get #values() {
    table.remembered ??= new Map(
      JSON.parse(table.memory).map(([k, data, writer]) => [k, { data, writer }]),
    );
    return table.remembered;
  }
  put(key, value) {
    // Here, so that a value which cannot be kept is reported at its line.
    packed(value);
    const before = this.get(key);
    this.#values.set(String(key), { value });
    return before;
  }
  get(key) {
    return this.getOrDefault(key, null);
  }
  getOrDefault(key, otherwise) {
    const kept = this.#values.get(String(key));
    if (!kept) return otherwise;
    if (!("value" in kept)) kept.value = unpacked(JSON.parse(kept.data));
    return kept.value;
  }
  containsKey(key) {
    return this.#values.has(String(key));
  }
  remove(key) {
    const before = this.get(key);
    this.#values.delete(String(key));
    return before;
  }
  clear() {
    this.#values.clear();
  }
  keySet() {
    return [...this.#values.keys()];
  }
  size() {
    return this.#values.size;
  }
  isEmpty() {
    return this.size() === 0;
  }
}

/** The next 32 bits of the run's random stream, which is sfc32. */
function randomBits() {
  const [a, b, c, count] = table.seed;
  const bits = (a + b + count) | 0;
  const turned = (((c << 21) | (c >>> 11)) + bits) | 0;
  table.seed = [b ^ (b >>> 9), (c + (c << 3)) | 0, turned, (count + 1) | 0];
  return bits >>> 0;
}

const random = () => (randomBits() * 2 ** 21 + (randomBits() >>> 11)) / 2 ** 53;

class Random {
  nextInt(bound) {
    if (bound === undefined) return randomBits() | 0;
    return Math.floor(random() * whole(bound, "nextInt's bound", 1, 2 ** 31 - 1));
  }
  nextBoolean() {
    return randomBits() >= 2 ** 31;
  }
  nextDouble() {
    return random();
  }
}
