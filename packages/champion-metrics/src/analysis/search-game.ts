// The study's searches, for one game.
import { Game, type Position } from "@plywise/movegen";
import type { Engine, EngineIteration, EngineRequest } from "../engines/engine";
import type { ScorePair } from "../score";
import type { AnalysedGame, DepthLines, MoveAnalysis } from "./analysis";
import { type Coverage, coveredPlies, lacksSecondLines, lacksVerification } from "./coverage";
import { NULL_MOVE, positionsOf } from "./game-facts";

/** An engine with the depth that it searches to. */
export interface Searcher {
  readonly engine: Engine;
  readonly depth: number;
}

export interface Searchers {
  readonly first: Searcher;
  readonly verifier: Searcher;
}

/** What the searches of one position share. */
type Subject = Pick<EngineRequest, "game" | "signal">;

function bestLineOf(iteration: EngineIteration | undefined): EngineIteration["lines"][number] {
  const line = iteration?.lines[0];
  if (!line) throw new TypeError("An engine must give at least one depth with a line");
  return line;
}

async function scoreOfMove(
  engine: Engine,
  subject: Subject,
  san: string,
  depth: number,
): Promise<number> {
  const only = subject.game.position.parseSan(san);
  return bestLineOf((await engine.search({ ...subject, depth, candidates: 1, only })).at(-1)).score;
}

/** The first two searches: the best move, and the played move to the same depth. */
async function compareWithBest(
  { engine, depth }: Searcher,
  subject: Subject,
  played: string,
): Promise<ScorePair & { iterations: EngineIteration[] }> {
  const iterations = await engine.search({ ...subject, depth, candidates: 1 });
  const best = bestLineOf(iterations.at(-1));
  const playedScore =
    best.move === played ? best.score : await scoreOfMove(engine, subject, played, depth);
  return { bestScore: best.score, playedScore, iterations };
}

async function searchMove(
  searcher: Searcher,
  subject: Subject,
  played: string,
  ply: number,
): Promise<MoveAnalysis> {
  const { iterations, ...scores } = await compareWithBest(searcher, subject, played);
  const best = bestLineOf(iterations.at(-1)).move;
  const lastRival = iterations.findLastIndex((iteration) => bestLineOf(iteration).move !== best);
  const iteration = iterations[lastRival + 1]?.depth ?? 1;
  if (iteration <= 1) return { ply, ...scores, best, iteration };
  const earlierScore = await scoreOfMove(searcher.engine, subject, best, iteration - 1);
  return { ply, ...scores, best, iteration, earlierScore };
}

/** A search of its own: a second line changes an engine's first, and no other figure may depend on it. */
async function searchSecondLines(
  { engine, depth }: Searcher,
  subject: Subject,
): Promise<DepthLines[]> {
  const iterations = await engine.search({ ...subject, depth, candidates: 2 });
  return iterations.map((iteration) => {
    const { move, score } = bestLineOf(iteration);
    return [iteration.depth, move, score, iteration.lines[1]?.score ?? null];
  });
}

/** Older positions cannot repeat before the 50-move rule ends a line. */
const LONGEST_HISTORY = 100;

/** The position at a ply, with as much history as could repeat. */
function gameAt(positions: Position[], sans: readonly string[], ply: number): Game {
  let first = ply;
  while (
    first > Math.max(0, ply - LONGEST_HISTORY) &&
    positions[first]?.halfmoves !== 0 &&
    sans[first - 1] !== NULL_MOVE
  )
    first--;
  const game = new Game(positions[first]);
  for (const san of sans.slice(first, ply)) game.play(san);
  return game;
}

/** A game's moves with all that the coverage asks for. Only what they lack is searched. */
export async function searchGame(
  game: AnalysedGame,
  coverage: Coverage,
  { first, verifier }: Searchers,
  signal?: AbortSignal,
): Promise<MoveAnalysis[]> {
  const positions = positionsOf(game);
  const moves = new Map(game.moves.map((move) => [move.ply, move]));
  for (const ply of coveredPlies(game, coverage)) {
    const subject = { game: gameAt(positions, game.sans, ply), signal };
    const played = subject.game.position.formatSan(game.sans[ply] as string);
    let move = moves.get(ply) ?? (await searchMove(first, subject, played, ply));
    if (lacksSecondLines(move, coverage))
      move = { ...move, depths: await searchSecondLines(first, subject) };
    if (lacksVerification(move, coverage)) {
      const { bestScore, playedScore } = await compareWithBest(verifier, subject, played);
      move = { ...move, verified: { bestScore, playedScore } };
    }
    moves.set(ply, move);
  }
  return [...moves.values()].sort((a, b) => a.ply - b.ply);
}
