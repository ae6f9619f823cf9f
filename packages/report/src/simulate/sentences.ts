// A run's answer, and its rules and weights, in a player's words.

import { COLORS, ROLES } from "@plywise/core";
import { endingShares, type SideWeights, type Simulation } from "@plywise/random-sim";
import { counted, formatNumber, listed, SIDE_NAMES } from "../text/wording";

const MOVE_NAMES = {
  ...Object.fromEntries(ROLES.map((role) => [role, `a ${role}'s move`])),
  capture: "a capture",
  check: "a check",
  promotion: "a promotion",
  castling: "castling",
};

export function matesSentence(run: Simulation): string {
  const { white, black, total } = run.endings.checkmate;
  if (total === 0) return "No game ends in checkmate.";
  const share = (games: number): string => `${formatNumber((100 * games) / run.games, 2)}%`;
  const mates = `White mates in ${share(white)} of the games and Black in ${share(black)}`;
  const leader = endingShares(run)[0]?.lead?.leader;
  return leader
    ? `${mates}, so the lead is ${SIDE_NAMES[leader]}'s.`
    : `${mates}, which in a sample of this size is too close to tell who leads.`;
}

function likingsOf(weights: SideWeights): string {
  const likings = Object.entries(MOVE_NAMES).flatMap(([key, name]) => {
    const weight = weights[key as keyof SideWeights];
    if (weight === 1) return [];
    return weight === 0 ? `${name} is avoided` : `${name} is ${weight} times as likely`;
  });
  if (weights.mateInOne) likings.push("a mate in one is always played");
  return listed(likings) || "all legal moves are equally likely";
}

export function describeMoves({ moveWeights }: Simulation): string {
  if (!moveWeights)
    return "Every legal move is as likely as any other, as in François Labelle's study.";
  const [white, black] = COLORS.map((color) => likingsOf(moveWeights[color]));
  return white === black
    ? `The moves are weighted: ${white}.`
    : `The moves are weighted. For White, ${white}. For Black, ${black}.`;
}

/** Explains the endings that a rule brings about. */
export function describeDraws({ rules, endings }: Simulation): string {
  const { moveRulePlies: plies, repetitions, blockedAtPly } = rules;
  const span = plies && (plies % 2 === 0 ? `${counted(plies / 2, "move")} each` : `${plies} plies`);
  const sentences = [
    "Material is insufficient when too little is left for either side to mate.",
    span && `The move rule draws a game after ${span} with no capture or pawn move.`,
    repetitions &&
      `Repetition draws it when a position has stood on the board ${repetitions} times.`,
    endings.blocked.total > 0 &&
      `A game that lasts to ply ${formatNumber(blockedAtPly)} is stopped, and called blocked.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
