import { checkObject, invalidArgument, printable, quote } from "@plywise/core/internal";
import { Game, type Move } from "@plywise/movegen";
import { type Defender, perfectDefender } from "./defenders";
import { formatKataMove, KATA_MOVE, MOST_MOVES, parseWonStart, rookCapture } from "./kata-notation";

/** A solution of the kata: a class like {@link WhitePlayer}. */
export type KataPlayer = new (setup: string) => { play(blackMove: string): unknown };

/** Why a game of the kata ended. Only `checkmate` passes. */
export type KataReason =
  | "checkmate"
  | "lateCheckmate"
  | "invalidMove"
  | "rookLost"
  | "stalemate"
  | "threefoldRepetition"
  | "fiftyMoves"
  | "exception";

/** The referee's report of one game. */
export interface KataGame {
  readonly setup: string;
  readonly passed: boolean;
  readonly reason: KataReason;
  /** The reason in words. */
  readonly message: string;
  /** How many valid moves White made. */
  readonly whiteMoves: number;
  /** The valid moves of both sides as the kata writes them, Black's first. */
  readonly moves: readonly string[];
}

/** Who plays Black. */
export interface RefereeOptions {
  /** By default {@link perfectDefender}. */
  readonly defender?: Defender | undefined;
}

type Ruling = Pick<KataGame, "reason" | "message">;

const DRAW_MESSAGES = {
  threefoldRepetition: "Black claims a draw by threefold repetition",
  fiftyMoves: "Black claims a draw by the 50-move rule",
};

function whiteMovesIn(game: Game): number {
  return Math.floor(game.plies / 2);
}

function drawClaim(game: Game): Ruling | undefined {
  const [reason] = game.claimableDraws();
  return reason && { reason, message: DRAW_MESSAGES[reason] };
}

function rulingBeforeBlackMoves(game: Game): Ruling | undefined {
  const { position } = game;
  if (position.isCheckmate()) {
    const moves = whiteMovesIn(game);
    const message = `checkmate after ${moves} ${moves === 1 ? "move" : "moves"}`;
    if (moves <= MOST_MOVES) return { reason: "checkmate", message };
    return { reason: "lateCheckmate", message: `${message}, but ${MOST_MOVES} are allowed` };
  }
  if (position.isStalemate()) return { reason: "stalemate", message: "Black is stalemated" };
  const capture = rookCapture(position);
  if (!capture) return drawClaim(game);
  return {
    reason: "rookLost",
    message: `Black takes the rook with ${position.formatSan(capture)}`,
  };
}

function exception(error: unknown): Ruling {
  const what = error instanceof Error ? printable(String(error.message)) : quote(error);
  return { reason: "exception", message: `the player threw ${what}` };
}

/** Makes White's move, or says why it cannot be made. */
function takeReply(game: Game, ask: () => unknown): Ruling | undefined {
  let reply: unknown;
  try {
    reply = ask();
  } catch (error) {
    return exception(error);
  }
  if (typeof reply !== "string" || !KATA_MOVE.test(reply)) {
    return { reason: "invalidMove", message: `${quote(reply)} is not a move like "Rd7" or "Kb5"` };
  }
  if (!game.position.isLegal(reply)) {
    return { reason: "invalidMove", message: `${quote(reply)} is illegal in ${game.position}` };
  }
  game.play(reply);
  return undefined;
}

function playOut(game: Game, Player: KataPlayer, setup: string, defender: Defender): Ruling {
  let player: InstanceType<KataPlayer>;
  try {
    player = new Player(setup);
  } catch (error) {
    return exception(error);
  }
  const playRound = (): Ruling | undefined => {
    const move: Move = game.play(defender(game.position)).move;
    return drawClaim(game) ?? takeReply(game, () => player.play(formatKataMove(move)));
  };
  for (;;) {
    const ruling = rulingBeforeBlackMoves(game) ?? playRound();
    if (ruling) return ruling;
  }
}

/**
 * Plays one game of the kata against a solution, and judges it as the kata does. Whatever the
 * solution returns or throws becomes a verdict. A slow game runs on past 16 moves, so that its
 * length can be seen.
 *
 * @throws `malformed-setup`, `impossible-position` or `unwinnable-start`; `illegal-move` from a
 * faulty defender
 *
 * @example
 * ```ts
 * const failures = wonStarts()
 *   .map(({ setup }) => referee(MyPlayer, setup))
 *   .filter((game) => !game.passed);
 * ```
 */
export function referee(Player: KataPlayer, setup: string, options: RefereeOptions = {}): KataGame {
  const { defender = perfectDefender } = checkObject("options", options);
  if (typeof Player !== "function") throw invalidArgument("a player", "a class", Player);
  if (typeof defender !== "function") throw invalidArgument("defender", "a function", defender);
  const game = new Game(parseWonStart(setup));
  const { reason, message } = playOut(game, Player, setup, defender);
  return {
    setup,
    passed: reason === "checkmate",
    reason,
    message,
    whiteMoves: whiteMovesIn(game),
    moves: game.history().map(({ move }) => formatKataMove(move)),
  };
}
