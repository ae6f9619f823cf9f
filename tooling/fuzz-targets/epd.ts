import assert from "node:assert";
import { formatEpd, parseEpd, parseEpdLines, parsePerftSuite } from "@plywise/movegen";
import type { FuzzTarget } from "../fuzzing";

export default {
  seeds: [
    '8/8/8/8/8/5k2/8/R4K2 w - - bm Ra3+ Ra2; id "a \\"check\\"; or not"; c0 "";',
    "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66\r\n# a note\r\n4k3/8/8/8/8/8/8/R3K3 w Q - ;D1 16",
    "4k3/8/8/3pP3/8/8/8/4K3 w - d6 hmvc 0; fmvn 30; am exd6; ce -32766; noop;\n\u001a",
  ],
  words: [";", '"', "\\", "hmvc", "fmvn", "id", "D33", "D0", "//", "#", "toString"],
  quickCases: 1500,
  run(input: Buffer): void {
    for (const epd of parseEpdLines(input.toString())) {
      const line = formatEpd(epd);
      assert.deepEqual(parseEpd(line).operations, epd.operations);
    }
    parsePerftSuite(input.toString());
  },
} satisfies FuzzTarget;
