// Runs each package's benchmarks, one process at a time. Arguments select by part of the path.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { selectedByArguments } from "@plywise/tooling/selection";

const benchmarks = readdirSync("packages")
  .map((name) => `packages/${name}/bench`)
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
  .filter((path) => path.endsWith(".bench.ts"));
const selected = selectedByArguments(benchmarks, (path) => path);

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const path of selected) {
  console.log(`\n${path}`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", path], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
