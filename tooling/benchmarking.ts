import { execFileSync } from "node:child_process";

export interface Timed<T> {
  result: T;
  seconds: number;
}

async function timed<T>(work: () => T | Promise<T>): Promise<Timed<T>> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

function fastest<T>(timings: Timed<T>[]): Timed<T> {
  return timings.reduce((best, timing) => (timing.seconds < best.seconds ? timing : best));
}

/** The fastest of some runs. Noise only ever adds time, and the first run warms the compiler. */
export async function fastestOf<T>(runs: number, work: () => T | Promise<T>): Promise<Timed<T>> {
  const timings: Timed<T>[] = [];
  for (let run = 0; run < runs; run++) timings.push(await timed(work));
  return fastest(timings);
}

/** `fastestOf` for two sides that take turns, so that a drift in the machine's speed falls on both. */
export async function fastestInTurns<Ours, Theirs>(
  runs: number,
  ours: () => Ours | Promise<Ours>,
  theirs: () => Theirs | Promise<Theirs>,
): Promise<[Timed<Ours>, Timed<Theirs>]> {
  const turns: [Timed<Ours>, Timed<Theirs>][] = [];
  for (let run = 0; run < runs; run++) turns.push([await timed(ours), await timed(theirs)]);
  return [fastest(turns.map(([our]) => our)), fastest(turns.map(([, their]) => their))];
}

/** Runs an ES module's source in a new process, and parses the JSON that it prints. */
export function inFreshProcess<T>(source: string): T {
  const flags = ["--expose-gc", "--input-type=module", "--eval", source];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: "utf8" }));
}

export interface Figure {
  work: string;
  value: number;
  unit: string;
  atLeast?: number;
  under?: number;
  /** The measurements behind a ratio. */
  detail?: string;
}

/** Three significant digits, or a whole number when it is larger. */
export function rounded(value: number): string {
  return Math.abs(value) >= 100 ? Math.round(value).toLocaleString("en-US") : value.toPrecision(3);
}

function verdict({ value, atLeast, under }: Figure): string {
  if (atLeast !== undefined) return ` [target ${atLeast}: ${value >= atLeast ? "met" : "MISSED"}]`;
  if (under !== undefined) return ` [target under ${under}: ${value < under ? "met" : "MISSED"}]`;
  return "";
}

/** Prints one figure beside its target. A miss is shown; only a wrong answer fails a benchmark. */
export function report(figure: Figure): void {
  const detail = figure.detail ? ` (${figure.detail})` : "";
  console.log(
    `  ${figure.work}: ${rounded(figure.value)} ${figure.unit}${detail}${verdict(figure)}`,
  );
}

/** Says that a figure could not be measured here, and what it needs. */
export function reportSkipped(work: string, needs: string): void {
  console.log(`  ${work}: skipped, needs ${needs}`);
}
