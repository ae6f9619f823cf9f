import type { Game, Move } from "@plywise/movegen";

/** One search to a fixed depth, from a clean state, so that it always gives the same answer. */
export interface EngineRequest {
  /** Its position is searched; its history tells the engine what would repeat. */
  readonly game: Game;
  readonly depth: number;
  /** How many of the best moves to score. */
  readonly candidates: number;
  /** Search this move alone. */
  readonly only?: Move | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** What a search found at one depth. */
export interface EngineIteration {
  readonly depth: number;
  /** Best first, with moves in SAN. Scores are centipawns for the mover; see {@link MATE_SCORE}. */
  readonly lines: readonly { readonly move: string; readonly score: number }[];
}

/** What an analysis needs of an engine. */
export interface Engine {
  /** Its name and version. Analyses by engines of different names are never mixed. */
  readonly name: string;
  /** The options that it was given, which are recorded with its name. */
  readonly options: Readonly<Record<string, string | number | boolean>>;
  /** Each depth that the search finished, shallowest first. There is at least one. */
  search(request: EngineRequest): Promise<EngineIteration[]>;
  close(): Promise<void>;
}
