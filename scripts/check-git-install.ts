// Installs the last commit from its git URL, in a project and globally, and uses the command.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { faultsOfCommand } from "@plywise/tooling/install/command";
import { QUIET_INSTALL } from "@plywise/tooling/install/project";
import { ROOT } from "@plywise/tooling/packages";
import { outputOf } from "@plywise/tooling/run-program";
import { scratchFolder } from "@plywise/tooling/scratch";
import { selectedByArguments } from "@plywise/tooling/selection";

const WAYS = [
  { name: "local", flags: [], command: "node_modules/.bin/plywise" },
  { name: "global", flags: ["--global", "--install-links", "--prefix=."], command: "bin/plywise" },
];

const scratch = scratchFolder();
// With this checkout's cache, npm's clone need not compile again what is built here.
const env = { TURBO_CACHE_DIR: join(ROOT, ".turbo/cache"), ...process.env };

for (const { name, flags, command } of selectedByArguments(WAYS, ({ name }) => name)) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  const args = [...QUIET_INSTALL, ...flags, `git+${pathToFileURL(ROOT)}`];
  await outputOf("npm", args, { folder, env, mostMinutes: 30 });
  const faults = await faultsOfCommand(join(folder, command), folder);
  console.log(`A ${name} install ${faults.length === 0 ? "works" : "FAILS"}`);
  for (const fault of faults) console.error(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
