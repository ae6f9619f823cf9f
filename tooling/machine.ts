import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian installs games, Stockfish among them, in a folder that is often not on the PATH. */
const DEBIAN_GAMES = "/usr/games";

/** The full path of an installed program. */
export function findProgram(name: string): string | undefined {
  return [...(process.env.PATH ?? "").split(delimiter), DEBIAN_GAMES]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** A path inside the corpus of outside data, when `PLYWISE_CORPUS` names one. */
export function findInCorpus(path: string): string | undefined {
  const corpus = process.env.PLYWISE_CORPUS;
  return corpus ? join(corpus, path) : undefined;
}
