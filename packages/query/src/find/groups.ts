// Counting the games that fit, by what they have in common.
import { type GameFacts, SPEEDS, timeControlOf } from "@plywise/pgn";
import { known, ratingOf, yearOf } from "@plywise/pgn/internal/filter";

/** What games can be counted by. */
export const GROUPINGS = Object.freeze([
  "rating",
  "speed",
  "year",
  "opening",
  "family",
  "eco",
  "player",
  "move",
] as const);

/** One of the {@link GROUPINGS}. `move` is the one that is played next. */
export type Grouping = (typeof GROUPINGS)[number];

/** The games that fit and have one thing in common. */
export interface Group {
  /** `null` where it is unknown, and `"all"` if the games are not grouped. */
  key: string | null;
  games: number;
  /** White's wins. Unfinished games are in none of these three. */
  white: number;
  draws: number;
  black: number;
  /** By rating, speed or year: all the games with this key that passed the query's `filter`. */
  outOf?: number;
  /** By player: the player's own wins and losses. */
  wins?: number;
  losses?: number;
}

export type Groups = Map<Group["key"], Group>;

/** What there is to know of a game that fits. */
export interface Fitting {
  readonly header: GameFacts;
  opening(): { name: string; family: string; eco: string } | undefined;
  nextMove(): string | undefined;
}

const BAND = 200;

function ratingBand({ tags }: GameFacts): string | undefined {
  const [white, black] = [ratingOf(tags, "WhiteElo"), ratingOf(tags, "BlackElo")];
  if (!white || !black) return undefined;
  const least = Math.floor((white + black) / 2 / BAND) * BAND;
  return `${least}-${least + BAND - 1}`;
}

/** These are few and have an order, and a game need not be played to find its own. */
const KEYS_OF_TAGS: Partial<Record<Grouping, (game: GameFacts) => string | undefined>> = {
  rating: ratingBand,
  speed: (game) => timeControlOf(game)?.speed,
  year: ({ tags }) => yearOf(tags)?.toString(),
};

const KEYS_OF_MOVES: Partial<Record<Grouping, (game: Fitting) => string | undefined>> = {
  opening: (game) => game.opening()?.name,
  family: (game) => game.opening()?.family,
  eco: (game) => game.opening()?.eco,
  move: (game) => game.nextMove(),
};

const COUNTS = ["games", "white", "draws", "black", "outOf", "wins", "losses"] as const;

function groupFor(groups: Groups, key: string | null = null): Group {
  let group = groups.get(key);
  if (!group) {
    group = { key, games: 0, white: 0, draws: 0, black: 0 };
    groups.set(key, group);
  }
  return group;
}

function addResult(group: Group, { result }: GameFacts): void {
  group.games++;
  if (result === "1-0") group.white++;
  else if (result === "0-1") group.black++;
  else if (result === "1/2-1/2") group.draws++;
}

function addPlayers(groups: Groups, game: GameFacts): void {
  const { tags, result } = game;
  const white = groupFor(groups, known(tags.White));
  const black = groupFor(groups, known(tags.Black));
  for (const [group, win, loss] of [
    [white, "1-0", "0-1"],
    [black, "0-1", "1-0"],
  ] as const) {
    addResult(group, game);
    group.wins = (group.wins ?? 0) + Number(result === win);
    group.losses = (group.losses ?? 0) + Number(result === loss);
  }
}

/** Counts a game in `outOf`, whether it fits or not. Gives its group, if its tags decide that. */
export function addCandidate(
  groups: Groups,
  by: Grouping | undefined,
  header: () => GameFacts,
): Group | undefined {
  const keyOf = by && KEYS_OF_TAGS[by];
  const group = keyOf && groupFor(groups, keyOf(header()));
  if (group) group.outOf = (group.outOf ?? 0) + 1;
  return group;
}

export function addFitting(
  groups: Groups,
  by: Grouping | undefined,
  game: Fitting,
  found?: Group,
): void {
  const { header } = game;
  if (by === "player") addPlayers(groups, header);
  else if (found || !by) addResult(found ?? groupFor(groups, "all"), header);
  else addResult(groupFor(groups, KEYS_OF_TAGS[by]?.(header) ?? KEYS_OF_MOVES[by]?.(game)), header);
}

export function mergeGroups(groups: Groups, more: Groups): void {
  for (const added of more.values()) {
    const group = groupFor(groups, added.key);
    for (const name of COUNTS) {
      if (added[name] !== undefined) group[name] = (group[name] ?? 0) + added[name];
    }
  }
}

/** Bands, speeds and years in their order, and others from the largest. The unknown comes last. */
export function sortedGroups(groups: Groups, by: Grouping | undefined): Group[] {
  if (!by) return [groupFor(groups, "all")];
  const rank = ({ key, games }: Group): number => {
    if (key === null) return Number.MAX_SAFE_INTEGER;
    if (by === "speed") return (SPEEDS as readonly string[]).indexOf(key);
    return KEYS_OF_TAGS[by] ? Number.parseInt(key, 10) : -games;
  };
  const fitting = [...groups.values()].filter(({ games }) => games > 0);
  return fitting.sort((a, b) => rank(a) - rank(b) || (`${a.key}` < `${b.key}` ? -1 : 1));
}
