// The kernel that plays random games, in TypeScript's terms.
import { COLORS, ROLES } from "@plywise/core";
import { guardKernel, instantiateKernel, lazy } from "@plywise/core/internal/kernel";
import type { Position } from "@plywise/movegen";
import * as layout from "../../assembly/layout";
import { binary, type Exports } from "../kernel.generated";
import { loadStart } from "../start";
import type { MoveWeights } from "./move-weights";
import type { Rules } from "./rules";
import type { PlySums } from "./shard-tally";
import type { ScaledSums, Sums } from "./simulation";

const COLUMN_BYTES = 8;
const ROW_BYTES = layout.TALLY_COLUMNS * COLUMN_BYTES;

export interface Ending {
  /** Its index in `ENDING_REASONS`. */
  readonly reasonCode: number;
  readonly plies: number;
  readonly pieces: number;
}

function runningTotals(changes: readonly number[]): number[] {
  let total = 0;
  return changes.map((change) => {
    total += change;
    return total;
  });
}

export class Player {
  readonly #kernel = instantiateKernel<Exports>(binary);
  #start: Position | undefined;
  #isWeighted = false;

  setUp(rules: Rules, weights?: MoveWeights): void {
    const { moveRulePlies, repetitions, insufficientMaterial, blockedAtPly } = rules;
    const drawsBishops = insufficientMaterial === "sameColorBishops";
    this.#kernel.setRules(moveRulePlies ?? 0, repetitions ?? 0, drawsBishops, blockedAtPly);
    this.#isWeighted = weights !== undefined;
    if (!weights) return;
    for (const [color, side] of COLORS.map((name) => weights[name]).entries()) {
      const { capture, check, promotion, castling, mateInOne } = side;
      this.#kernel.setMoveWeights(color, capture, check, promotion, castling, mateInOne);
      for (const [role, name] of ROLES.entries())
        this.#kernel.setRoleWeight(color, role, side[name]);
    }
  }

  play(seed: number, game: number, start: Position): Ending {
    if (start !== this.#start) loadStart(this.#kernel, start);
    this.#start = start;
    const plies = guardKernel(binary, () => this.#kernel.playGame(seed, game, this.#isWeighted));
    return { reasonCode: this.#kernel.lastEnding(), plies, pieces: this.#kernel.piecesLeft() };
  }

  /** The kernel's codes for the moves of the last game. The next game overwrites them. */
  moves(plies: number): Int32Array {
    return new Int32Array(this.#kernel.memory.buffer, this.#kernel.movesAddress(), plies);
  }

  /** What the games since the last call add up to. The longest of them had `lastPly` plies. */
  takeTallies(lastPly: number): PlySums {
    const { buffer } = this.#kernel.memory;
    const address = this.#kernel.talliesAddress();
    const table = new DataView(buffer, address, (layout.MAX_PLIES + 1) * ROW_BYTES);
    const read = (column: number, type: "getFloat64" | "getInt32"): number[] =>
      Array.from({ length: lastPly + 1 }, (_, ply) =>
        table[type](ply * ROW_BYTES + column * COLUMN_BYTES, true),
      );
    const sums = (column: number): Sums => ({
      sums: read(column, "getFloat64"),
      squares: read(column + 1, "getFloat64"),
    });
    const scaledSums = (column: number): ScaledSums => ({
      ...sums(column),
      exponents: read(column + 2, "getInt32"),
    });
    const changes = sums(layout.TALLY_MATERIAL);
    const tallies = {
      material: { sums: runningTotals(changes.sums), squares: runningTotals(changes.squares) },
      fanOutProducts: {
        games: scaledSums(layout.TALLY_GAMES),
        checkmates: scaledSums(layout.TALLY_CHECKMATES),
        stalemates: scaledSums(layout.TALLY_STALEMATES),
      },
    };
    // The ply after the last holds a change of material too.
    new Uint8Array(buffer, address, (lastPly + 2) * ROW_BYTES).fill(0);
    return tallies;
  }
}

/** For single games, whose tallies nobody takes. */
export const sharedPlayer: () => Player = lazy(() => new Player());
