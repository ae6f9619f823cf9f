import { type FileHandle, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ignore } from "../waiting";
import { hasCode } from "./system-error";

/** Drafts are `PATH.PID-NUMBER.tmp`, so that two writers never share one. */
const DRAFT_ENDING = /^\.(\d+)-\d+\.tmp$/;

let drafts = 0;

async function syncAfter(
  path: string,
  flags: string,
  use?: (file: FileHandle) => Promise<void>,
): Promise<void> {
  const file = await open(path, flags);
  try {
    await use?.(file);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Whatever happens meanwhile, a power cut too, the path holds all the old bytes or all the new. */
export async function replaceFile(path: string, parts: Uint8Array[]): Promise<void> {
  const draft = `${path}.${process.pid}-${drafts++}.tmp`;
  try {
    await syncAfter(draft, "w", (file) => writeFile(file, parts));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(ignore);
    throw error;
  }
  // Syncing the folder makes the rename durable. Windows and some network disks cannot do it.
  await syncAfter(dirname(path), "r").catch(ignore);
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}

/** Removes what writers left behind that were killed in the middle of `replaceFile`. */
export async function removeStaleDrafts(path: string): Promise<void> {
  const [folder, name] = [dirname(path), basename(path)];
  for (const entry of await readdir(folder)) {
    const pid = entry.startsWith(name) && DRAFT_ENDING.exec(entry.slice(name.length))?.[1];
    if (pid && hasEnded(Number(pid))) await rm(join(folder, entry), { force: true });
  }
}
