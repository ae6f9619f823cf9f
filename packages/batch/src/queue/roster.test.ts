import { expect, test } from "vitest";
import { encode } from "../node/codec";
import { parseGreeting, parseReply } from "./protocol";
import { createRoster } from "./roster";

test("a worker's threads count once, until it leaves or falls silent", () => {
  const roster = createRoster("redis://host", () => {});
  const greet = (id, threads) => roster.greet({ id, name: id, threads });
  for (const [id, threads] of Object.entries({ stays: 2, leaves: 4, dies: 8 })) greet(id, threads);
  greet("leaves", 0);
  const seen = Array.from({ length: 6 }, () => {
    greet("stays", 2);
    roster.beat();
    return roster.threads();
  });
  expect(seen).toEqual([10, 10, 10, 10, 10, 2]);
});

test("what no worker would send is not believed", () => {
  expect(parseGreeting(JSON.stringify({ id: "a", name: "a", threads: 1e9 }))).toBeUndefined();
  const failure = { message: "no", plywise: { code: "a", place: { file: 1 }, details: {} } };
  expect(() => parseReply(encode({ shard: "a", outcome: { failure } }))).toThrow("malformed");
});
