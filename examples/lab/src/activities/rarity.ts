import { Position } from "@plywise/movegen";
import { counted, numberedMove } from "@plywise/report/text";
import type { NotationRow } from "@plywise/san-rarity";
import { background } from "../background";
import { show, showStart } from "../board";
import { keep, recall } from "../kept";
import { type Choice, isShown, offer, reveal, write } from "../page";
import { UNNAMED } from "../words";
import { onOtherGames, type YourGames, yourGames } from "../your-games";
import type { Activity } from "./activity";

const { runJob, stopJob } = background();
/** The games that are counted, or being counted. */
let countedId: string | undefined;
let rarest: NotationRow[] = [];
let picked = recall("rarity", String);

function gameOf({ examples: [example] }: NotationRow): string {
  const { white, black, date } = example ?? {};
  return [`${white ?? "?"} – ${black ?? "?"}`, ...(date?.match(/\d{4}/) ?? [])].join(", ");
}

function showOnBoard(row: NotationRow | undefined): void {
  const example = row?.examples[0];
  if (!row || !example?.fen) {
    showStart();
    return;
  }
  const { fen, color, san } = example;
  const position = Position.fromFen(fen);
  show({
    position,
    side: color,
    arrows: [{ ...position.findMove(san), color: "green" }],
    caption: `Before ${numberedMove(example)} in ${gameOf(row)}`,
  });
}

function showRarest(): void {
  const current = rarest.find(({ san }) => `${countedId} ${san}` === picked) ?? rarest[0];
  const choiceOf = (row: NotationRow): Choice => ({
    lead: row.san,
    title: `${row.baselineCount ? counted(row.baselineCount, "time") : "Never"} on Lichess`,
    detail: gameOf(row),
    isCurrent: row === current,
    pick(): void {
      picked = `${countedId} ${row.san}`;
      keep("rarity", picked);
      showRarest();
      reveal();
    },
  });
  offer("rarest", rarest.map(choiceOf));
  if (isShown("rarity")) showOnBoard(current);
}

async function count({ id, files, player: name }: YourGames): Promise<void> {
  countedId = id;
  write("counted", "Counting…");
  // The count knows players only by the names in the file.
  const player = name && !UNNAMED.includes(name) ? name : undefined;
  const found = await runJob("findRareMoves", { files, player }, () => {}).finally(() =>
    write("counted"),
  );
  const moves = `${counted(found.moves, "move")} in ${counted(found.games, "game")}`;
  const setups = found.setups ? ` Left out: ${counted(found.setups, "game")} from a set-up.` : "";
  write("counted", `The rarest of ${player ? `${player}'s` : "both sides'"} ${moves}.${setups}`);
  rarest = found.rarest;
  showRarest();
}

async function enter(): Promise<void> {
  showRarest();
  const games = yourGames();
  if (games && games.id !== countedId) await count(games);
}

onOtherGames(async () => {
  stopJob();
  [countedId, rarest] = [undefined, []];
  if (isShown("rarity")) await enter();
});

export const rareMoves: Activity = { enter };
