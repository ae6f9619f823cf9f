import { type ChildProcess, spawn } from "node:child_process";

/** Waits for the end of its input, and then kills the process whose id it was given. */
const SCRIPT = 'read -r line; kill -9 "$1"';

/**
 * Kills a child when this thread ends in any way. A sound engine quits by itself once its input
 * closes, but a hung one does not, and after `kill -9` no code of ours runs. So a second child waits
 * on a pipe that the system closes for us. Windows ends children with their parent anyway.
 */
export function neverOutliveUs(child: ChildProcess): void {
  if (process.platform === "win32" || child.pid === undefined) return;
  // Detached, so that a signal to our process group does not end it first.
  const guardian = spawn("/bin/sh", ["-c", SCRIPT, "plywise-guardian", String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    env: {},
  });
  // Without a shell, the engine still sees its input close.
  guardian.on("error", () => {}).unref();
  // Its process id may now pass to another program.
  child.once("exit", () => guardian.kill("SIGKILL"));
}
