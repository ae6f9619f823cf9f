// What the games say of a person, and what follows from it.

import { COLORS, opposite } from "@plywise/core";
import { SIDE_NAMES } from "@plywise/core/internal/text";
import { ratingOf, yearOf } from "@plywise/pgn/internal/filter";
import type { GameList } from "../analysis/analysis";
import { writtenName } from "../analysis/game-facts";
import { entriesOf } from "../analysis/game-store";
import { isAnonymous, type Name } from "./name";

const LONGEST_CAREER_YEARS = 80;
const LONGEST_BREAK_YEARS = 40;
const WIDEST_RATING_GAP = 300;
/** So few are rated this high that an unrated namesake is not one of them. */
const ELITE_RATING = 2600;

/** Flat, with 0 for what is unknown, since a site's games have hundreds of thousands of people. */
export interface Person {
  readonly name: Name;
  /** The one that most games use, of those without a title if there are any. */
  spelling: string;
  firstYear: number;
  lastYear: number;
  /** The indices of a game of each of those years. */
  firstGame: number;
  lastGame: number;
  leastRating: number;
  mostRating: number;
  alias?: string;
  fideId?: { readonly id: string; readonly game: number };
  /** What first showed that this is more than one person. */
  clash?: Clash;
  /** Those of the same surname against whom this person played. */
  rivals?: Set<Person>;
  mergedInto?: Person;
}

/** Why a name stands for several people, and the indices of the games that show it. */
export interface Clash {
  readonly reason: string;
  readonly games: readonly number[];
}

export function personCalled(name: Name): Person {
  return {
    name,
    spelling: "",
    firstYear: 0,
    lastYear: 0,
    firstGame: 0,
    lastGame: 0,
    leastRating: 0,
    mostRating: 0,
  };
}

/** Whether the games themselves show that these are two people. */
export function areTwo(a: Person, b: Person): boolean {
  if ((a.alias && b.alias) || a.rivals?.has(b)) return true;
  if (a.fideId && b.fideId) return a.fideId.id !== b.fideId.id;
  const [ours, theirs] = [a.name.federation, b.name.federation];
  if (ours && theirs && ours !== theirs) return true;
  return comesTooLate(a, b) || comesTooLate(b, a) || outranks(a, b) || outranks(b, a);
}

function comesTooLate(late: Person, early: Person): boolean {
  if (!late.firstYear || !early.firstYear) return false;
  return (
    late.lastYear - early.firstYear > LONGEST_CAREER_YEARS ||
    late.firstYear - early.lastYear > LONGEST_BREAK_YEARS
  );
}

function outranks(strong: Person, weak: Person): boolean {
  return weak.mostRating > 0 && strong.leastRating - weak.mostRating > WIDEST_RATING_GAP;
}

export function clashOf(person: Person): Clash | undefined {
  const { clash, firstYear, lastYear, firstGame, lastGame } = person;
  const isTooLong = lastYear - firstYear > LONGEST_CAREER_YEARS;
  const found = isTooLong
    ? { reason: `has games of ${firstYear} and ${lastYear}`, games: [firstGame, lastGame] }
    : clash;
  return found && !isAnonymous(displayName(person)) ? found : undefined;
}

export function displayName({ alias, spelling }: Person): string {
  return alias || spelling;
}

function noteYear(person: Person, year: number, game: number): void {
  if (!person.firstYear || year < person.firstYear)
    [person.firstYear, person.firstGame] = [year, game];
  if (year > person.lastYear) [person.lastYear, person.lastGame] = [year, game];
}

function noteRating(person: Person, rating: number): void {
  person.leastRating = Math.min(person.leastRating || rating, rating);
  person.mostRating = Math.max(person.mostRating, rating);
}

function noteFideId(person: Person, id: string, game: number): void {
  person.fideId ??= { id, game };
  const first = person.fideId;
  if (id !== first.id)
    person.clash ??= {
      reason: `has the FIDE ids ${first.id} and ${id}`,
      games: [first.game, game],
    };
}

/** Notes what the games say of each person. */
export function gatherEvidence(games: GameList, personOf: (spelling: string) => Person): void {
  for (const [index, game] of entriesOf(games)) {
    const year = yearOf(game.tags);
    for (const color of COLORS) {
      const person = personOf(writtenName(game, color));
      const opponent = personOf(writtenName(game, opposite(color)));
      const rating = ratingOf(game.tags, color === "white" ? "WhiteElo" : "BlackElo");
      const fideId = game.tags[`${SIDE_NAMES[color]}FideId`]?.match(/^[1-9]\d*$/)?.[0];
      if (year) noteYear(person, year, index);
      if (rating) noteRating(person, rating);
      if (fideId) noteFideId(person, fideId, index);
      if (person === opponent)
        person.clash ??= { reason: "has both White and Black", games: [index] };
      else if (person.name.surname === opponent.name.surname)
        person.rivals = (person.rivals ?? new Set<Person>()).add(opponent);
    }
  }
}

/** Of the fuller names that a short one fits, those that its FIDE id or its rating points to. */
export function likeliest({ fideId, mostRating }: Person, fits: Person[]): Person[] {
  const isElite = mostRating >= ELITE_RATING;
  const clues = [
    fits.filter((other) => fideId && other.fideId?.id === fideId.id),
    fits.filter((other) => isElite && other.mostRating > 0),
  ];
  return clues.find(({ length }) => length > 0) ?? fits;
}
