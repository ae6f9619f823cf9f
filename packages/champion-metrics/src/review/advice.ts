// What to work on. A weakness is named only if it recurs, and more often than chance would have it.
import { counted } from "@plywise/core/internal/text";
import { MOTIF_NAMES, type MotifName, motifTitle } from "@plywise/heuristic-eval";
import { groupBy } from "../group-by";
import type { Figures } from "../metrics/figures";
import { canTellApart } from "../metrics/tell-apart";
import { figuresOfMoves, type Grouping, type PlacedMove } from "./groups";
import type { Mistake } from "./mistakes";

/** A thing to work on. */
export interface Advice {
  readonly topic: "motif" | "phase" | "clock" | "opening";
  /** Its name in `byMotif`, `byPhase`, `byClock` or `byOpening`. */
  readonly name: string;
  /** It completes "Work on ...". */
  readonly title: string;
  /** The figures behind it, as a sentence. */
  readonly evidence: string;
  /** The bad moves that it accounts for, by which advice is ordered. */
  readonly moves: number;
}

const MOST_ADVICE = 3;
/** A weakness shows in this many games at least. */
const LEAST_GAMES = 5;
/** A motif leads in this share of the mistakes and blunders at least. */
const LEAST_SHARE = 0.05;
/** A group has this many times the blunders of the other moves at least. */
const LEAST_RATIO = 1.5;

const PLURALS: Partial<Record<MotifName, string>> = {
  mate: "forced mates",
  capturingDefender: "captures of a defender",
};

const WORDS: Record<Grouping, (name: string) => [title: string, where: string, others: string]> = {
  phase: (name) => [`the ${name}`, `In the ${name}`, "the rest of play past the opening"],
  clock: (name) => [
    "your use of the clock",
    `With ${name} of your time left`,
    "your other moves past the opening",
  ],
  opening: (name) => [`the ${name}`, "In these games", "your other games"],
};

function motifAdvice(name: MotifName, serious: readonly Mistake[]): Advice[] {
  const allowed = serious.filter((mistake) => mistake.allowed[0]?.name === name);
  const missed = serious.filter((mistake) => mistake.missed[0]?.name === name);
  const all = new Set([...allowed, ...missed]);
  const games = groupBy(all, ({ tags }) => tags).size;
  if (games < LEAST_GAMES || all.size < LEAST_SHARE * serious.length) return [];
  const title = `spotting ${PLURALS[name] ?? `${motifTitle(name)}s`}`;
  const evidence = `They are the main reason for ${all.size} of your ${serious.length} mistakes and blunders, in ${games} games: you allowed ${allowed.length} and missed ${missed.length}.`;
  return [{ topic: "motif", name, title, evidence, moves: all.size }];
}

function per100({ blunders, moves }: Figures): number {
  return (100 * blunders) / moves;
}

/** The group that has the most blunders above the rate of the other moves, if any stands out. */
function groupAdvice(topic: Grouping, placed: readonly PlacedMove[]): Advice[] {
  // Everyone blunders least in the opening, with a full clock, so that is no fair comparison.
  const peers = placed.filter(
    (move) => topic === "opening" || (move[topic] && move.phase !== "opening"),
  );
  const found = [...groupBy(placed, (move) => move[topic])].flatMap(([name, group]) => {
    const blunders = group.filter(({ move }) => move.verdict === "blunder");
    if (!name || groupBy(blunders, ({ game }) => game).size < LEAST_GAMES) return [];
    const ours = figuresOfMoves(group);
    const rest = figuresOfMoves(peers.filter((move) => move[topic] !== name));
    const standsOut = rest.games >= LEAST_GAMES && per100(ours) >= LEAST_RATIO * per100(rest);
    if (!standsOut || !canTellApart(ours, rest, "blundersPer1000")) return [];
    const [title, where, others] = WORDS[topic](name);
    const evidence = `${where} you make ${per100(ours).toFixed(1)} blunders in 100 moves, against ${per100(rest).toFixed(1)} in ${others}.`;
    const moves = Math.round(ours.blunders * (1 - per100(rest) / per100(ours)));
    return { topic, name, title, evidence, moves };
  });
  return weightiest(found, 1);
}

function weightiest(advice: Advice[], most: number): Advice[] {
  return advice.sort((a, b) => b.moves - a.moves).slice(0, most);
}

export function adviceFrom(mistakes: readonly Mistake[], placed: readonly PlacedMove[]): Advice[] {
  const serious = mistakes.filter(({ judgement }) => judgement !== "inaccuracy");
  const byMotif = MOTIF_NAMES.flatMap((name) => motifAdvice(name, serious));
  const byGroup = (Object.keys(WORDS) as Grouping[]).flatMap((topic) => groupAdvice(topic, placed));
  return weightiest([...byMotif, ...byGroup], MOST_ADVICE);
}

/** A review in one sentence. */
export function summaryOf(player: string, { blunders, games }: Figures, [first]: Advice[]): string {
  const made = `${player} made ${counted(blunders, "blunder")} in ${counted(games, "game")}`;
  return first
    ? `${made}, and should first work on ${first.title}.`
    : `${made}, and no weakness recurs often enough to name.`;
}
