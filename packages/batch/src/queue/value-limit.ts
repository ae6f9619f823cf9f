// A server hangs up on a value that is too long, and the client would send it again for ever.
import type { Redis } from "ioredis";

const MEBIBYTE = 2 ** 20;
/** The settings that bound a value, with their defaults. Neither can be below 1 MiB. */
const LIMITS = {
  "proto-max-bulk-len": 512 * MEBIBYTE,
  "client-query-buffer-limit": 1024 * MEBIBYTE,
};
/** For the rest of the command. */
const SPARE_BYTES = 64 * 2 ** 10;

/** Throws if the server would not take a value of this length. */
export async function checkFits(client: Redis, bytes: number): Promise<void> {
  if (bytes + SPARE_BYTES <= MEBIBYTE) return;
  for (const [setting, usual] of Object.entries(LIMITS)) {
    // Hosted servers often do not tell their settings.
    const told = await client.config("GET", setting).catch(() => []);
    const limit = Number((told as string[])[1] ?? usual);
    if (bytes + SPARE_BYTES > limit)
      throw new RangeError(`${bytes} bytes are too many for its ${setting} of ${limit}`);
  }
}
