import { Position } from "@plywise/movegen";
import { type Command, Option } from "commander";
import { integer } from "../../options";
import { positionFrom } from "../../position-input";

export interface StartFlags {
  fen?: string[];
  chess960?: number;
}

const LAST_CHESS960_START = 959;

export function addStartOptions(command: Command): Command {
  return command
    .option("--fen <fen...>", "start from this position")
    .addOption(
      new Option("--chess960 <n>", "start from this position of Chess960, 0 to 959")
        .argParser(integer(0, LAST_CHESS960_START))
        .conflicts("fen"),
    );
}

export function startOf({ fen, chess960 }: StartFlags): Position {
  if (fen) return positionFrom(fen);
  return chess960 === undefined ? Position.initial() : Position.chess960(chess960);
}
