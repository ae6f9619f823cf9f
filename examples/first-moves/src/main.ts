import { parseArgs } from "node:util";
import { fromFiles, mapGames } from "@plywise/pgn/node";
import { firstMoves } from "./task";

const MOVES_PER_BAND = 5;

function warn({ message }: { message: string }): void {
  console.error(message);
}

async function main(): Promise<void> {
  const { values, positionals: paths } = parseArgs({
    options: { checkpoint: { type: "string" }, queue: { type: "string" } },
    allowPositionals: true,
  });
  if (paths.length === 0) throw new Error("Give PGN files, and perhaps --checkpoint or --queue.");
  const { result } = await mapGames(firstMoves, fromFiles(paths), {
    ...values,
    onBadGame: warn,
    onNotice: warn,
  });

  const scores = [...result.values()].sort((a, b) => a.rating - b.rating || b.games - a.games);
  for (const band of new Set(scores.map(({ rating }) => rating))) {
    console.log(band === 0 ? "Unrated" : `Rated from ${band}`);
    const commonest = scores.filter(({ rating }) => rating === band).slice(0, MOVES_PER_BAND);
    for (const { move, games, whitePoints } of commonest) {
      const percent = ((100 * whitePoints) / games).toFixed(1);
      console.log(`  1. ${move.padEnd(4)}${percent.padStart(6)}% of ${games}`);
    }
  }
}

await main().catch((error: Error) => {
  warn(error);
  process.exitCode = 1;
});
