// The server's list of runs.
import type { Redis } from "ioredis";
import { type Announcement, channelOf, keyOf, parseAnnouncement, RUNS } from "./protocol";

const RUN_ID = /^[\da-f-]{36}$/;
const KEYS_PER_SCAN = 1000;

/** Can be repeated, which brings a run back after the server has lost it. */
export async function announce(client: Redis, run: string, what: Announcement): Promise<void> {
  if (await client.hsetnx(RUNS, run, JSON.stringify(what))) await client.publish(RUNS, run);
}

export async function deleteKeys(client: Redis, run: string): Promise<void> {
  for await (const keys of client.scanStream({ match: keyOf(run, "*"), count: KEYS_PER_SCAN })) {
    if (keys.length > 0) await client.unlink(keys);
  }
}

/** The announcement goes last, so that others finish the job if this is cut short. */
export async function withdraw(client: Redis, run: string): Promise<void> {
  await deleteKeys(client, run);
  await client.hdel(RUNS, run);
  await client.publish(RUNS, run);
}

/** The runs whose coordinators are connected. What the others left behind is removed. */
export async function sweepRuns(client: Redis): Promise<Map<string, Announcement>> {
  const alive = new Map<string, Announcement>();
  for (const [run, text] of Object.entries(await client.hgetall(RUNS))) {
    const announcement = parseAnnouncement(text);
    if (!announcement || !RUN_ID.test(run)) continue;
    const [, listeners] = await client.pubsub("NUMSUB", channelOf(run));
    if (Number(listeners) > 0) alive.set(run, announcement);
    else await withdraw(client, run);
  }
  return alive;
}
