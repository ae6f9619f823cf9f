// Runs a page's shell commands.
import { join } from "node:path";
import { type Background, startProcess } from "../background";
import { manifestIn, ROOT } from "../packages";
import { runProgram } from "../run-program";
import type { Block, Fault } from "./blocks";
import type { Stage } from "./stage";
import { fitsStated } from "./stated-output";

export interface Command {
  block: Block;
  text: string;
  /** What a `console` block shows after it. */
  output?: string;
}

const RUNS_HERE = /^(plywise|node|cat|echo|printf|zstd) /;
/** These install or configure. `scripts/check-install.ts` tries the install lines. */
const SETS_UP = /^(npm (install|ci)|npx changeset|git|cd|export|redis-server|apt-get|\.ci\/run)\b/;
const NPM_SCRIPT = /^npm (?:run (?:-s )?)?([\w:-]+)(?:.* -w (\S+))?/;

export function commandsOf(block: Block): Command[] {
  const code = block.code.replaceAll("\\\n", "");
  if (block.language === "console") {
    return [...code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, text = "", output]) => ({
      block,
      text,
      output,
    }));
  }
  if (block.language !== "sh") return [];
  return (code.match(/^[^#\n].*/gm) ?? []).map((text) => ({ block, text }));
}

/** The repository's own scripts are too long to run from here, but they must exist. */
function faultOfUnrun(text: string): string | undefined {
  for (const part of text.split(" && ").filter((part) => !SETS_UP.test(part))) {
    const [, script, workspace = ""] = NPM_SCRIPT.exec(part) ?? [];
    if (!script) return "tooling/docs/commands.ts does not know whether to run this";
    if (!manifestIn(join(ROOT, workspace)).scripts?.[script]) return `no script is named ${script}`;
  }
  return undefined;
}

async function startWorker(text: string, { folder, env }: Stage): Promise<Background> {
  const script = `cd "$1" && PATH=$2 && exec ${text}`;
  const args = ["-c", script, "bash", folder, env.PATH ?? ""];
  const worker = startProcess((kill) => process.once("exit", kill), "bash", args);
  await worker.says("is ready");
  return worker;
}

async function faultOfRun(
  text: string,
  stated: string | undefined,
  stage: Stage,
): Promise<string | undefined> {
  const { status, stdout, stderr } = await runProgram(
    "bash",
    ["-o", "pipefail", "-c", text],
    stage,
  );
  if (status !== 0) return `exits ${status}: ${stderr}`;
  return stated && !fitsStated(stated, stdout) ? `prints instead:\n${stdout}` : undefined;
}

/** Runs them in order. A worker stays until the last of them has ended. */
export async function runCommands(
  commands: Command[],
  stage: Stage,
): Promise<{ ran: number; faults: Fault[] }> {
  const faults: Fault[] = [];
  const workers: Background[] = [];
  let ran = 0;
  for (const { block, text: written, output } of commands) {
    const isOnlyNamed = output === undefined && written.startsWith("npm ");
    const text = isOnlyNamed ? written : stage.adapt(written).replace(/^npx plywise/, "plywise");
    let fault: string | undefined;
    if (text.startsWith("plywise worker")) {
      fault = await startWorker(text, stage).then((worker) => void workers.push(worker), String);
    } else {
      fault = RUNS_HERE.test(text) ? await faultOfRun(text, output, stage) : faultOfUnrun(text);
    }
    if (RUNS_HERE.test(text)) ran++;
    if (fault) faults.push({ block, fault: `${written}\n${fault}` });
  }
  await Promise.all(workers.map((worker) => worker.kill("SIGTERM")));
  return { ran, faults };
}
