// From the flags of `find` to a query.
import { isPlywiseError } from "@plywise/core";
import { parseGames } from "@plywise/pgn";
import { ENDINGS, type PlyRange, type Query } from "@plywise/query";
import { checkQuery } from "@plywise/query/internal/plans";
import { type Command, InvalidArgumentError, Option } from "commander";
import { criteriaOf, type FilterFlags } from "../../filter-flags";
import { failAsUsage, integer, repeated } from "../../options";
import { addChess960Option, type FenFlags, positionFrom } from "../../position-input";
import { parseFile, parseJson } from "../../text-input";
import { parseQuery } from "../rarity/query";

export interface QueryFlags
  extends FilterFlags,
    FenFlags,
    Pick<Query, "heldFor" | "turn" | "ply" | "eitherColor"> {
  fen?: string[];
  line?: string[];
  pieces?: string[];
  material?: string[];
  move?: Query["move"][];
  lastMove?: Query["move"][];
  ending?: Query["ending"][];
  opening?: string[];
  query?: string;
}

function moves(text: string, earlier: Query["move"][] = []): Query["move"][] {
  const { san, traits } = parseQuery(text);
  return [...earlier, san ?? traits];
}

function endings(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(",")];
}

function plyRange(text: string): PlyRange {
  const [isRange, from, dots, to] = /^(-?\d+)?(\.\.)?(-?\d+)?$/.exec(text) ?? [];
  if (!isRange || (to && !dots))
    throw new InvalidArgumentError("It must be such as 20, 20..40, ..40 or -10..");
  const end = dots ? to : from;
  return { from: from ? Number(from) : undefined, to: end ? Number(end) : undefined };
}

export function addQueryOptions(command: Command): Command {
  command
    .optionsGroup("What to find (all must hold in one position; a repeated flag means any):")
    .option("--fen <fen>", "this position; fields that are left out may be anything", repeated)
    .option("--line <moves>", 'the position after these moves, such as "1. e4 c5"', repeated)
    .option("--pieces <list>", 'these pieces, White\'s in capitals: "Kg1 Pf2 kg8"', repeated)
    .option("--material <men>", "just these men, White's first: KRPKR", repeated)
    .option("--held-for <plies>", "the material stays for this many plies", integer(0))
    .addOption(new Option("--turn <color>", "the side to move").choices(["white", "black"]))
    .option("--move <move>", "the next move: SAN, or parts such as role=knight,mate", moves)
    .option("--last-move <move>", "the move just played, likewise", moves)
    .option("--ply <range>", "after so many plies: 20, 20..40, or -10.. for the last", plyRange)
    .option("--either-color", "also with the colours swapped")
    .option("--ending <list>", `the game ends on the board in ${ENDINGS.join(", ")}`, endings)
    .option("--opening <text>", "words of the opening's name, or codes such as B20-B99", repeated)
    .option("--query <file>", "a query in JSON, with and, or and not");
  return addChess960Option(command);
}

/** A FEN with its castling rights is read as in every command, with its warnings. */
function fenOf(fen: string, flags: FenFlags): string {
  const fields = fen.trim().split(/\s+/);
  if (fields.length < 3) return fen;
  const whole = positionFrom(fields, flags).toFen({ shredder: true });
  return whole.split(" ", fields.length).join(" ");
}

function anyOf<T>(values: T[] | undefined, queryFor: (value: T) => Query): Query[] {
  return values ? [{ or: values.map(queryFor) }] : [];
}

async function readQuery(path: string): Promise<Query> {
  const query = (await parseFile(path, parseJson)) as Query;
  await checkQuery(query).catch((error) => {
    throw isPlywiseError(error) ? error.at({ file: path }) : error;
  });
  return query;
}

/** A file's faults are bad input, and those of the flags wrong usage. */
export async function queryOf(flags: QueryFlags, command: Command): Promise<Query> {
  const { heldFor, turn, ply, eitherColor } = flags;
  if (heldFor !== undefined && !flags.material) command.error("error: --held-for needs --material");
  const criteria = criteriaOf(flags, command);
  const filter = Object.values(criteria).some((value) => value !== undefined)
    ? criteria
    : undefined;
  const saved = flags.query === undefined ? [] : [await readQuery(flags.query)];
  const positions = [
    ...(flags.fen ?? []).map((fen) => fenOf(fen, flags)),
    ...(flags.line ?? []).map((line) => parseGames(`${line} *`, { file: "--line" })[0]?.end),
  ];
  const and = [
    ...anyOf(positions.length > 0 ? positions : undefined, (fen) => ({ fen })),
    ...anyOf(flags.material, (material) => ({ material, heldFor })),
    ...anyOf(flags.move, (move) => ({ move })),
    ...anyOf(flags.lastMove, (lastMove) => ({ lastMove })),
    ...anyOf(flags.pieces, (pieces) => ({ pieces })),
    ...anyOf(flags.ending, (ending) => ({ ending })),
    ...anyOf(flags.opening, (opening) => ({ opening })),
    ...saved,
  ];
  const query = { filter, and: [{ and, turn, ply, eitherColor }] };
  await checkQuery(query).catch((error) => failAsUsage(error, command));
  return query;
}
