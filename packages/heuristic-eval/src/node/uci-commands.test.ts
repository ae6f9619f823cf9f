import { Position } from "@plywise/movegen";
import { expect, test } from "vitest";
import { limitsOf, parseGo } from "./uci-commands";

test.each([
  [Position.initial(), 950, 10],
  [Position.initial().play("e4"), 1950, 20],
])(
  "the side to move has its own clock and increment, less the overhead: %#",
  (position, ...clock) => {
    const go = parseGo("wtime 1000 btime 2000 winc 10 binc 20 movestogo 5".split(" "));
    expect(limitsOf(go, position, 50).clock).toEqual({
      remainingMilliseconds: clock[0],
      incrementMilliseconds: clock[1],
      movesToGo: 5,
    });
  },
);
