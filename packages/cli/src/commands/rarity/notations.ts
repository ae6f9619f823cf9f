import { ROLES } from "@plywise/core";
import { classify, decideNotations, type NotationCensus } from "@plywise/san-rarity";
import type { Command } from "commander";
import { addCommand, type CommonFlags } from "../../options";
import { print, printJson } from "../../output";
import type { Table } from "../../table";

function censusTable({ possible, impossible, open }: NotationCensus): Table {
  const columns = [Object.keys(possible), Object.keys(impossible), open].map((notations) =>
    notations.map((san) => classify(san).role),
  );
  const rows = ROLES.map((role) => [
    role,
    ...columns.map((roles) => roles.filter((each) => each === role).length),
  ]);
  const totals = ["all", ...columns.map((roles) => roles.length)];
  return {
    head: ["Piece", "Possible", "Impossible", "Open"],
    rows: [...rows, totals],
  };
}

function formatVerdicts({ possible, impossible, open }: NotationCensus): string[] {
  return [
    ...Object.entries(possible).map(([san, fen]) => `${san} is possible: ${fen}`),
    ...Object.entries(impossible).map(([san, reason]) => `${san} is impossible: ${reason}`),
    ...open.map((san) => `${san} is open`),
  ];
}

export function addNotationsCommand(program: Command): void {
  addCommand(
    program,
    "notations",
    "Decide which notations can exist, with a position or a proof.",
    [
      "plywise notations",
      "plywise notations 'Bf1g2#' Raa8+",
      "plywise notations --json > notations.json",
    ],
  )
    .argument("[san...]", "the notations to decide (default: every well-formed one)")
    .action((notations: string[], { json }: CommonFlags) => {
      const census = decideNotations(notations.length > 0 ? notations : undefined);
      if (json) return printJson(census);
      if (notations.length > 0) return print(formatVerdicts(census));
      return print(
        censusTable(census),
        "",
        "Name a notation to see its position or its proof. --json lists them all.",
      );
    });
}
