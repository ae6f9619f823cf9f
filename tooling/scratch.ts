import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A new folder that is removed with all it holds when `onEnd`'s callback runs; by default at exit. */
export function scratchFolder(
  onEnd: (remove: () => void) => void = (remove) => process.once("exit", remove),
): string {
  const folder = mkdtempSync(join(tmpdir(), "plywise-"));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
