// Each figure comes from a new process, so that it includes compiling and starting the kernel.
import assert from "node:assert/strict";
import { ENDINGS } from "@plywise/krk-tablebase";
import { inFreshProcess, report, rounded } from "@plywise/tooling/benchmarking";
import { scratchFolder } from "@plywise/tooling/scratch";

interface Run<T> {
  result: T;
  seconds: number;
  megabytes: number;
}

const COLD_RUNS = 5;

/** Times the body of an async function, which sees the package as `tables`. */
function run<T>(body: string): Run<T> {
  return inFreshProcess(`
    import * as tables from "@plywise/krk-tablebase/node";
    import { probe } from "@plywise/krk-tablebase";
    import { Position } from "@plywise/movegen";
    const pliesIn = (fen) => probe(Position.fromFen(fen)).plies;
    const start = performance.now();
    const result = await (async () => { ${body} })();
    const seconds = (performance.now() - start) / 1000;
    console.log(JSON.stringify({ result, seconds, megabytes: process.resourceUsage().maxRSS / 1000 }));
  `);
}

function fastestSeconds(body: string, expected: unknown): number {
  const runs = Array.from({ length: COLD_RUNS }, () => run(body));
  for (const { result } of runs) assert.deepEqual(result, expected);
  return Math.min(...runs.map(({ seconds }) => seconds));
}

report({
  work: "the rook table from nothing, and one probe",
  value: 1000 * fastestSeconds('return pliesIn("8/8/2R5/3k4/8/8/8/1K6 w");', 31),
  unit: "ms",
  under: 50,
});

const KATA = `return tables.wonStarts().filter(({ setup, mateIn }) => {
  const { passed, whiteMoves } = tables.referee(tables.WhitePlayer, setup);
  return passed && whiteMoves === mateIn;
}).length;`;
report({
  work: "the kata's 1,040 games, with the table, the starts and the referee",
  value: fastestSeconds(KATA, 1040),
  unit: "s",
  under: 0.25,
});

const cacheFolder = JSON.stringify(scratchFolder());
const PAWN_AGAINST_PAWN = 'pliesIn("2K5/k7/7p/8/8/8/6P1/8 w")';

const built = run<{ seconds: number[]; plies: number }>(`
  const times = [];
  const onProgress = () => times.push(performance.now() / 1000);
  await tables.loadTables(tables.ENDINGS, { cacheFolder: ${cacheFolder}, onProgress });
  const seconds = times.slice(1).map((time, index) => time - times[index]);
  return { seconds, plies: ${PAWN_AGAINST_PAWN} };
`);
assert.equal(built.result.plies, 65);

const fourMen = ENDINGS.map((ending, index) => ({
  ending,
  seconds: built.result.seconds[index] ?? Number.NaN,
}))
  .filter(({ ending }) => ending.length === 4)
  .sort((a, b) => b.seconds - a.seconds);
for (const hasPawn of [false, true]) {
  const tables = fourMen.filter(({ ending }) => ending.includes("P") === hasPawn);
  const mean = tables.reduce((sum, { seconds }) => sum + seconds, 0) / tables.length;
  report({
    work: `the slowest four-man table ${hasPawn ? "with" : "without"} pawns`,
    value: tables[0]?.seconds ?? Number.NaN,
    unit: "s",
    detail: `${tables[0]?.ending}; the mean of ${tables.length} is ${rounded(mean)} s`,
    ...(hasPawn ? {} : { under: 2 }),
  });
}
report({ work: "all 35, built and cached", value: built.seconds, unit: "s", under: 300 });
report({ work: "peak memory for all 35", value: built.megabytes, unit: "MB", under: 1000 });

const FROM_CACHE = `await tables.loadTables(tables.ENDINGS, { cacheFolder: ${cacheFolder} });
  return ${PAWN_AGAINST_PAWN};`;
report({ work: "all 35, read from the cache", value: fastestSeconds(FROM_CACHE, 65), unit: "s" });
