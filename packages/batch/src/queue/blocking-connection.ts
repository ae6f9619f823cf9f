// BullMQ opens a connection of its own, on which a worker waits for shards.
import type { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { ignore } from "../waiting";

/** A server that goes away may close this connection once before the other one. */
const CLOSES_TO_SUSPECT = 2;

/**
 * Calls `onRefusal` while that connection cannot be opened though `client` is connected. A full
 * server may hang up without any error being raised, so closes are counted instead.
 */
export function watchForRefusal(worker: Worker, client: Redis, onRefusal: () => void): void {
  let closes = 0;
  worker
    .getBackend()
    .blockingConnection?.on("ready", () => {
      closes = 0;
    })
    .on("close", () => {
      closes = client.status === "ready" ? closes + 1 : 0;
      if (closes >= CLOSES_TO_SUSPECT) onRefusal();
    });
}

/** If BullMQ is mending that connection when it is closed, it opens it again, and for good. */
export function closeForGood(worker: Worker): Promise<void> {
  worker.getBackend().blockingClient?.then((connection) => {
    connection.on("error", ignore).on("connecting", () => connection.disconnect());
  }, ignore);
  return worker.close(true);
}
