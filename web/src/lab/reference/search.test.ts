import { expect, test } from "vitest";
import { REFERENCE } from "../editor/fixtures.ts";
import { search } from "./search.ts";

const found = (query: string) => search(REFERENCE.entries, query).map(({ name }) => name);

test.each([
  ["a name before a mention", "shuffle", [":shuffle", ":board.setorder"]],
  ["a whole name before a part", "state", [":board.state", ":board.state", ":board.setstate"]],
  ["the name as it is typed first", ":take", [":take", ":board.take"]],
  ["every word must match", "next turn", ["NextPlayersTurn"]],
  ["a word's ending is forgiven", "dealing", [":board.take"]],
  ["one slip is forgiven", "shufle", [":shuffle"]],
  ["a field is found by its values", "#spread", ["layout"]],
  ["signs are found", "<>", ["<>"]],
  ["signs are no pattern", ".*(", []],
])("%s", (_, query, expected) => expect(found(query)).toEqual(expected));
