// Move weights as text. Whichever are accepted are written so that they read back, and can be played.
import assert from "node:assert";
import { formatMoveWeights, resolveMoveWeights, simulate } from "@plywise/random-sim";
import type { FuzzTarget } from "../fuzzing";

export default {
  seeds: [
    "capture=2,check=2",
    "white.mateInOne, black.queen=0",
    "pawn=1e6,king=.000001,promotion=0.5,castling=30",
    "mateInOne=true,black.mateInOne=false,knight=0,bishop=0,rook=0",
  ],
  words: [...",=. 0", "white.", "black.", "pawn=0", "king=0", "1e-6", "mateInOne", "__proto__"],
  quickCases: 200,
  async run(input: Buffer): Promise<void> {
    const moveWeights = resolveMoveWeights(`${input}`);
    const text = formatMoveWeights(moveWeights);
    if (text === "") return;
    assert.doesNotThrow(() => assert.deepEqual(resolveMoveWeights(text), moveWeights));
    await assert.doesNotReject(simulate({ games: 2, moveWeights }));
  },
} satisfies FuzzTarget;
