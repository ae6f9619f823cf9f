// Seeded damage to bytes and to JSON.
import type { Picker } from "./random-games";

/** Where integers overflow, lose precision or change their sign. */
const EDGE_NUMBERS = [0, 1, -1, 0.5, 255, 256, 65_536, 2 ** 31, 2 ** 32, 2 ** 53, 1e21, 1e308];
const EDGE_TEXTS = ["", "__proto__", "constructor", "\0", "\r", "\n", "\u001b[2J", "\ufeff", "😀"];
const EDGE_VALUES = [...EDGE_NUMBERS, ...EDGE_TEXTS, null, true, [], {}, [[]], [null]];

/** What mutations draw on. */
export interface Material {
  readonly pick: Picker;
  readonly seeds: readonly Buffer[];
  readonly words: readonly string[];
}

export function oneOf<T>(pick: Picker, choices: readonly T[]): T {
  return choices[pick(choices.length)] as T;
}

/** Mostly short. */
function pieceOf(pick: Picker, bytes: Buffer): Buffer {
  const start = pick(bytes.length);
  return bytes.subarray(start, start + 1 + pick(2 ** pick(9)));
}

function repeated(pick: Picker, bytes: Buffer): Buffer {
  return bytes.length ? Buffer.alloc(bytes.length * 2 ** pick(12), bytes) : bytes;
}

/** What to put in at a place, and how many bytes to take out there. */
type Edit = (material: Material, rest: Buffer) => [inserted: Buffer | string, removed: number];

const EDITS: Edit[] = [
  ({ pick }, rest) => [Buffer.of((rest[0] ?? 0) ^ (1 << pick(8))), 1],
  ({ pick }) => [Buffer.of(pick(256)), pick(2)],
  ({ pick }) => [Buffer.alloc(4, oneOf(pick, [0, 0x7f, 0xff])), 4],
  ({ pick }) => ["", 1 + pick(2 ** pick(7))],
  ({ pick }, rest) => ["", pick(4) ? 1 : rest.length],
  ({ pick, seeds }) => [pieceOf(pick, oneOf(pick, seeds)), pick(2) * pick(8)],
  ({ pick, seeds }) => [pieceOf(pick, oneOf(pick, seeds)).subarray(0, 1), 1],
  ({ pick }, rest) => [repeated(pick, rest.subarray(0, 1 + pick(2 ** pick(6)))), 0],
  ({ pick }) => [String(oneOf(pick, [...EDGE_NUMBERS, ...EDGE_TEXTS])), pick(2)],
  ({ pick, words }) => [oneOf(pick, words) ?? "", pick(3)],
  ({ pick, words }) => [` ${oneOf(pick, words) ?? ""} `, 0],
];

export function mutateBytes(material: Material, bytes: Buffer): Buffer {
  const at = material.pick(bytes.length + 1);
  const [inserted, removed] = oneOf(material.pick, EDITS)(material, bytes.subarray(at));
  return Buffer.concat([
    bytes.subarray(0, at),
    Buffer.from(inserted),
    bytes.subarray(at + removed),
  ]);
}

/** Changes one value or key, so that the result is still JSON and gets past the parser. */
export function mutateJson(material: Material, value: unknown): unknown {
  const { pick, words } = material;
  const stranger = (): unknown => oneOf<unknown>(pick, [...EDGE_VALUES, ...words]);
  const mutateText = (text: string): string => mutateBytes(material, Buffer.from(text)).toString();
  if (typeof value === "number" && pick(2)) return oneOf(pick, [value + 1, value - 1, value * 2]);
  if (typeof value === "string" && pick(2)) return mutateText(value);
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || pick(20) === 0) return stranger();

  const at = pick(entries.length);
  const [key, inner] = entries[at] as [string, unknown];
  const reshapings: (() => unknown)[] = [
    () => entries.splice(at, 1),
    () => entries.splice(at),
    () => entries.push([mutateText(key), inner]),
    () => entries.push([String(stranger()), inner]),
    () => entries.splice(at, 1, [key, oneOf(pick, entries)[1]]),
  ];
  if (pick(5) === 0) oneOf(pick, reshapings)();
  else entries[at] = [key, mutateJson(material, inner)];
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
