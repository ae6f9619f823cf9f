// Checks every count of the corpus's perft suites, through the built command.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findInCorpus } from "@plywise/tooling/machine";
import { PLYWISE } from "@plywise/tooling/plywise-command";

const folder = findInCorpus("perft");
if (!folder) {
  console.error("Set PLYWISE_CORPUS to the folder of the corpus.");
  process.exit(2);
}

for (const suite of readdirSync(folder).filter((name) => name.endsWith(".epd"))) {
  console.log(suite);
  const args = [PLYWISE, "perft", "--suite", join(folder, suite), ...process.argv.slice(2)];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
