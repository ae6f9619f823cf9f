// What coordinators and workers tell each other. Each run has a BullMQ queue of its own, so that a
// worker takes only shards that it may run, and so that all keys of a run share one prefix.
import * as v from "valibot";
import { version } from "../../package.json";
import { decode, encode } from "../node/codec";
import type { Outcome } from "../node/outcome";

export const RELEASE: string = version;
export const PREFIX = "plywise";

/** A hash of announcements by run id, and the channel that says when it has changed. */
export const RUNS = `${PREFIX}:runs`;

/** How often each side looks after its part. */
export const HEARTBEAT_MILLISECONDS = 1000;

/** Workers greet the coordinator here. While it listens, the run is alive. */
export function channelOf(run: string): string {
  return `${PREFIX}:${run}`;
}

/** BullMQ names the keys of a queue in this way too. */
export function keyOf(run: string, name: string): string {
  return `${PREFIX}:${run}:${name}`;
}

/** A list of replies. BullMQ's own results would have to be JSON, and stay in its event stream. */
export function repliesOf(run: string): string {
  return keyOf(run, "replies");
}

// Releases must be able to refuse each other, so announcements and greetings may only gain keys.
const AnnouncementSchema = v.object({ release: v.string(), task: v.string(), version: v.string() });

const GreetingSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** 0 when the worker leaves, or cannot serve the run. */
  threads: v.pipe(v.number(), v.integer(), v.minValue(0)),
  refusal: v.optional(v.string()),
});

const PayloadSchema = v.strictObject({ input: v.string() });

const ReplySchema = v.object({
  shard: v.string(),
  outcome: v.union([
    v.object({ output: v.unknown() }),
    v.object({
      failure: v.object({
        message: v.string(),
        stack: v.optional(v.string()),
        plywise: v.optional(
          v.object({
            code: v.string(),
            place: v.record(v.string(), v.optional(v.union([v.string(), v.number()]))),
            details: v.record(v.string(), v.unknown()),
          }),
        ),
      }),
    }),
  ]),
});

export type Announcement = v.InferOutput<typeof AnnouncementSchema>;
export type Greeting = v.InferOutput<typeof GreetingSchema>;
export type Payload = v.InferOutput<typeof PayloadSchema>;

export interface Reply {
  shard: string;
  outcome: Outcome;
}

/** What is not well formed comes from no worker or coordinator, and is passed over. */
function readOrSkip<T>(schema: v.GenericSchema<T>, read: () => unknown): T | undefined {
  try {
    return v.parse(schema, read());
  } catch {
    return undefined;
  }
}

export function parseAnnouncement(text: string): Announcement | undefined {
  return readOrSkip(AnnouncementSchema, () => JSON.parse(text));
}

export function parseGreeting(text: string): Greeting | undefined {
  return readOrSkip(GreetingSchema, () => JSON.parse(text));
}

export function parseReply(bytes: Uint8Array): Reply {
  return v.parse(ReplySchema, decode(bytes));
}

export function payloadOf(input: unknown): Payload {
  return { input: encode(input).toString("base64") };
}

export function inputOf(payload: unknown): unknown {
  return decode(Buffer.from(v.parse(PayloadSchema, payload).input, "base64"));
}
