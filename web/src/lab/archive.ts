/** Zip files: a game with files of its own leaves the lab as its folder, and comes back as one. */

export interface Member {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const [ENTRY, LISTING, END] = [0x04034b50, 0x02014b50, 0x06054b50];
const [STORED, DEFLATED] = [0, 8];
const [ENCRYPTED, UTF8_NAME] = [0x1, 0x800];
const VERSION = 20;
const MOST_MEMBERS = 1000;
/** A browser unpacks all that it is given at once, and that can swell a thousandfold. */
const SIP = 16 * 1024;
/** 1 January 1980, the first day that the format has. */
const NO_DATE = 0x21;

const REMAINDERS = Uint32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 && 0xedb88320);
  return remainder;
});

function checksum(bytes: Uint8Array): number {
  return (
    ~bytes.reduce((sum, byte) => (REMAINDERS[(sum ^ byte) & 255] ?? 0) ^ (sum >>> 8), -1) >>> 0
  );
}

const short = (value: number) => [value & 255, (value >>> 8) & 255];
const long = (value: number) => [...short(value), ...short(value >>> 16)];

export function zip(members: readonly Member[]): Blob {
  const contents: Member["bytes"][] = [];
  const listing: number[] = [];
  let offset = 0;
  for (const { name, bytes } of members) {
    const spelt = [...new TextEncoder().encode(name)];
    const facts = [
      ...[VERSION, UTF8_NAME, STORED, 0, NO_DATE].flatMap(short),
      ...[checksum(bytes), bytes.length, bytes.length].flatMap(long),
      ...[spelt.length, 0].flatMap(short),
    ];
    const heading = Uint8Array.from([...long(ENTRY), ...facts, ...spelt]);
    const unused = [0, 0, 0, 0, 0].flatMap(short);
    listing.push(
      ...long(LISTING),
      ...short(VERSION),
      ...facts,
      ...unused,
      ...long(offset),
      ...spelt,
    );
    contents.push(heading, bytes);
    offset += heading.length + bytes.length;
  }
  const counts = [0, 0, members.length, members.length].flatMap(short);
  const end = [...long(END), ...counts, ...long(listing.length), ...long(offset), ...short(0)];
  return new Blob([...contents, Uint8Array.from([...listing, ...end])], {
    type: "application/zip",
  });
}

/** It rejects just past the size that the listing gave, whatever the data would go on to. */
async function inflate(packed: Member["bytes"], size: number): Promise<Member["bytes"]> {
  const bytes = new Uint8Array(size);
  let [read, written] = [0, 0];
  const sips = new ReadableStream<BufferSource>({
    pull(stream) {
      if (read < packed.length) stream.enqueue(packed.subarray(read, read + SIP));
      else stream.close();
      read += SIP;
    },
  });
  const filling = new WritableStream<Uint8Array>({
    write(piece) {
      bytes.set(piece, written);
      written += piece.length;
    },
  });
  await sips.pipeThrough(new DecompressionStream("deflate-raw")).pipeTo(filling);
  return bytes;
}

function listingOf(archive: ArrayBuffer) {
  const view = new DataView(archive);
  const [word, pair] = [
    (at: number) => view.getUint32(at, true),
    (at: number) => view.getUint16(at, true),
  ];
  let end = archive.byteLength - 22;
  while (word(end) !== END) end--;
  let next = word(end + 16);
  return Array.from({ length: pair(end + 10) }, () => {
    const [at, entry] = [next, word(next + 42)];
    next += 46 + pair(at + 28) + pair(at + 30) + pair(at + 32);
    const start = entry + 30 + pair(entry + 26) + pair(entry + 28);
    return {
      name: new TextDecoder().decode(new Uint8Array(archive, at + 46, pair(at + 28))),
      legible: !(pair(at + 8) & ENCRYPTED) && [STORED, DEFLATED].includes(pair(at + 10)),
      deflated: pair(at + 10) === DEFLATED,
      sum: word(at + 16),
      size: word(at + 24),
      packed: new Uint8Array(archive, start, word(at + 20)),
    };
  });
}

/** The members whose names are `wanted`, of `most` bytes in all. Errors are meant for a person. */
export async function unzip(
  name: string,
  archive: ArrayBuffer,
  wanted: (name: string) => boolean,
  most: number,
): Promise<Member[]> {
  const damaged = () => new Error(`${name} is damaged, or is not a zip file.`);
  const listed = await (async () => listingOf(archive))().catch(() => Promise.reject(damaged()));
  const chosen = listed
    .map((each) => ({ ...each, name: each.name.replaceAll("\\", "/") }))
    .filter((each) => wanted(each.name));
  if (chosen.length > MOST_MEMBERS) {
    const [count, limit] = [chosen.length, MOST_MEMBERS].map((n) => n.toLocaleString("en"));
    throw new Error(`${name} has ${count} rules, sheets and pictures, and the limit is ${limit}.`);
  }
  if (chosen.reduce((sum, { size }) => sum + size, 0) > most) {
    throw new Error(`${name} unpacks to more than ${most / 2 ** 20} MiB, which is the limit.`);
  }
  // Members that share their bytes would have those read again for each of them.
  const packedSize = chosen.reduce((sum, { packed }) => sum + packed.length, 0);
  if (packedSize > archive.byteLength) throw damaged();
  if (!chosen.every(({ legible }) => legible)) {
    throw new Error(
      `${name} has a password or a rare compression. Unpack it, and import the files.`,
    );
  }
  const members: Member[] = [];
  // In turn, so that the first to lie about its size is the last to be read.
  for (const { name, deflated, packed, size, sum } of chosen) {
    const bytes = deflated ? await inflate(packed, size).catch(() => null) : packed;
    if (!bytes || checksum(bytes) !== sum) throw damaged();
    members.push({ name, bytes });
  }
  return members;
}
