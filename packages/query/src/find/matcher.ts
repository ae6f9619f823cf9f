// A kernel with a query in it, which says where the game in hand fits.
import { colorIndex, roleIndex } from "@plywise/core/internal/kernel";
import type { GameFacts } from "@plywise/pgn";
import { GameScanner } from "@plywise/pgn/internal/scan";
import { NONE } from "../../assembly/layout";
import { binary, type Exports } from "../kernel.generated";
import type { Opening } from "../openings";
import { compileQuery, type Plan } from "./compile";
import type { Condition } from "./condition";
import type { Grouping } from "./groups";
import { chooseOpenings } from "./opening-choice";
import type { Query } from "./query";

/** All that decides what a shard finds. */
export interface Search {
  readonly query: Query;
  readonly by?: Grouping | undefined;
  readonly strict: boolean;
  /** Which hits of a game are passed on. With `all` they are sifted, and not counted yet. */
  readonly deliver: "none" | "first" | "all";
}

const BY_OPENING: readonly unknown[] = ["opening", "family", "eco"];

/** The names are large, so only a search that needs them loads them. */
export async function openingsFor(plan: Plan, by?: Grouping): Promise<readonly Opening[]> {
  if (plan.openings.length === 0 && !BY_OPENING.includes(by)) return [];
  return (await import("../openings")).allOpenings();
}

export class Matcher {
  readonly scanner: GameScanner<Exports> = new GameScanner<Exports>(binary);
  private readonly kernel = this.scanner.kernel;
  private openings: readonly Opening[] = [];
  private anchor: Plan["anchor"];
  private loaded = "";
  /** The filters that every game must pass. */
  private filters: ((game: GameFacts) => boolean)[] = [];
  /** Each tells the kernel one thing about the game in hand. */
  private verdicts: (() => void)[] = [];
  /** Whether a game's speed may be asked for once it has been played. */
  private needsHeaderLater = false;

  /** Costs nothing if it is the search of the last shard. */
  async load(search: Search): Promise<void> {
    const key = JSON.stringify(search);
    if (key === this.loaded) return;
    const plan = compileQuery(search.query);
    const openings = await openingsFor(plan, search.by);
    const { kernel } = this;
    if (openings.length > this.openings.length) {
      this.openings = openings;
      for (const [index, { position }] of openings.entries())
        kernel.addOpening(position.hash(), index);
    }
    this.loaded = "";
    this.anchor = plan.anchor;
    this.verdicts = [];
    this.needsHeaderLater = search.by === "speed";
    kernel.clearConditions();
    kernel.clearGoals();
    const { parts = [] } = plan.root;
    this.filters = parts.flatMap(({ filter }) => filter ?? []);
    const others = { ...plan.root, parts: parts.filter(({ filter }) => !filter) };
    this.add(others, search.strict ? new Set() : plan.goals);
    this.loaded = key;
  }

  /** Whether the game's tags leave it a chance. */
  passesFilters(): boolean {
    // Playing cuts a game at a bad move, and with it the clocks that may tell its speed.
    if (this.needsHeaderLater) this.scanner.header();
    return this.filters.every((filter) => filter(this.scanner.header()));
  }

  /** After `replayGame`: the plies at which the query holds, or only the first of them. */
  hits(wantsAll: boolean): number[] {
    const { kernel, anchor } = this;
    for (const tell of this.verdicts) tell();
    const first = kernel.firstHit();
    if (first === NONE) return [];
    if (anchor === "end") return [kernel.plyCount()];
    if (anchor === "opening") return [kernel.openingPly()];
    if (anchor || !wantsAll) return [first];
    const plies = [];
    for (let ply = first; ply !== NONE; ply = kernel.hitAfter(ply)) plies.push(ply);
    return plies;
  }

  /** Of the game in hand, once it has been played. */
  opening(): Opening | undefined {
    return this.openings[this.openingIndex()];
  }

  private openingIndex(): number {
    return this.kernel.openingAt(this.kernel.openingPly());
  }

  private add(condition: Condition, goals: Plan["goals"]): void {
    const {
      kind,
      numbers = [],
      parts = [],
      pieces = [],
      allowed = [],
      filter,
      opening,
    } = condition;
    const { kernel, scanner } = this;
    const added = kernel.openCondition(kind, numbers[0] ?? 0, numbers[1] ?? 0);
    for (const { color, role, square } of pieces)
      kernel.addPiece(added, colorIndex(color), roleIndex(role), square);
    for (const value of allowed) kernel.allowValue(added, value);
    for (const part of parts) this.add(part, goals);
    kernel.closeCondition(added);
    if (goals.has(condition)) kernel.addGoal(added);
    if (filter) {
      this.needsHeaderLater = true;
      this.verdicts.push(() => kernel.setVerdict(added, filter(scanner.header())));
    }
    if (opening === undefined) return;
    const chosen = chooseOpenings(opening, this.openings);
    this.verdicts.push(() => kernel.setVerdict(added, chosen[this.openingIndex()] === true));
  }
}
