// Packs each package, installs it in an empty project as its README says, and uses it there.
// Arguments select packages by part of the name.
import { join } from "node:path";
import { blocksOfPage } from "@plywise/tooling/docs/blocks";
import { faultsOfCommand } from "@plywise/tooling/install/command";
import { faultsOfExamples } from "@plywise/tooling/install/examples";
import { installProject } from "@plywise/tooling/install/project";
import { faultsOfTarball, packAll, type Tarball } from "@plywise/tooling/install/tarballs";
import { onAllCores } from "@plywise/tooling/run-program";
import { scratchFolder } from "@plywise/tooling/scratch";
import { selectedByArguments } from "@plywise/tooling/selection";

const scratch = scratchFolder();
const tarballs = await packAll(scratch);

async function faultsWhenInstalled(tarball: Tarball): Promise<string[]> {
  const project = join(scratch, tarball.name);
  const readme = blocksOfPage(`packages/${tarball.name}/README.md`);
  await installProject(project, readme, tarballs);
  return tarball.manifest.exports
    ? faultsOfExamples(tarball, readme, project)
    : faultsOfCommand(join(project, "node_modules/.bin/plywise"), project);
}

await onAllCores(
  selectedByArguments(tarballs, ({ name }) => name),
  async (tarball) => {
    const faults = [
      ...(await faultsOfTarball(tarball)),
      ...(await faultsWhenInstalled(tarball).catch((error) => [String(error)])),
    ];
    const size = `${Math.round(tarball.bytes / 1000)} kB`;
    console.log(`${tarball.manifest.name}, ${size}: ${faults.length === 0 ? "works" : "FAILS"}`);
    for (const fault of faults) console.error(`  ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  },
);
