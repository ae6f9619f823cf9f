// Data as checkpoints and the queue hold it: a line of JSON, and then the bytes of its typed arrays.
// What JSON lacks is written `{"$":[KIND, ...PARTS]}`. Checkpoints store this, so a kind may be added
// but never changed. Node's own serialization would not do: an earlier Node may refuse a later one's.
import { PlywiseError } from "@plywise/core";

type Tagged = [kind: string, ...parts: unknown[]];

/** Little-endian, as every machine is that runs the kernels. */
const VIEWS = new Map<string, new (bytes: ArrayBuffer) => ArrayBufferView>(
  [
    ...[Int8Array, Int16Array, Int32Array, BigInt64Array, Float32Array, Float64Array, DataView],
    ...[Uint8Array, Uint16Array, Uint32Array, BigUint64Array, Uint8ClampedArray],
  ].map((view) => [view.name, view]),
);

function tagged(...tag: Tagged): { $: Tagged } {
  return { $: tag };
}

function notPlain(kind: string): PlywiseError {
  return new PlywiseError("invalid-argument", `a ${kind} is not plain data`);
}

function primitiveToJson(value: unknown): unknown {
  if (typeof value === "function" || typeof value === "symbol") throw notPlain(typeof value);
  if (value === undefined) return tagged("undefined");
  if (typeof value === "bigint") return tagged("bigint", String(value));
  if (Object.is(value, -0)) return tagged("number", "-0");
  const isJson = typeof value !== "number" || Number.isFinite(value);
  return isJson ? value : tagged("number", String(value));
}

/** Keeps what `structuredClone` keeps of plain data, so that a result does not depend on the runner. */
export function encode(data: unknown): Buffer {
  const attached: Uint8Array[] = [];
  /** An object that comes again is written as its number, in the order of first appearance. */
  const numbers = new Map<object, number>();

  function attach(kind: string, bytes: Uint8Array): unknown {
    attached.push(bytes);
    return tagged(kind, bytes.length);
  }

  function fieldsToJson(value: object): unknown {
    const entries = Object.entries(value).map(([key, field]) => [key, toJson(field)]);
    return "$" in value ? tagged("Object", entries) : Object.fromEntries(entries);
  }

  function toJson(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return primitiveToJson(value);
    if (numbers.has(value)) return tagged("again", numbers.get(value));
    numbers.set(value, numbers.size);
    if (Array.isArray(value)) return Array.from(value, toJson);
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (ArrayBuffer.isView(value) && VIEWS.has(kind))
      return attach(kind, new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    switch (kind) {
      case "Object":
        return fieldsToJson(value);
      case "Map":
        return tagged(
          kind,
          Array.from(value as Map<unknown, unknown>, (entry) => entry.map(toJson)),
        );
      case "Set":
        return tagged(kind, Array.from(value as Set<unknown>, toJson));
      case "ArrayBuffer":
        return attach(kind, new Uint8Array(value as ArrayBuffer));
      case "Date":
        return tagged(kind, String(Number(value)));
      case "RegExp":
        return tagged(kind, (value as RegExp).source, (value as RegExp).flags);
      case "Error": {
        const { name, message, stack = "" } = value as Error;
        return tagged(kind, ...[name, message, stack].map(String));
      }
      default:
        throw notPlain(kind);
    }
  }

  const line = `${JSON.stringify(toJson(data))}\n`;
  return Buffer.concat([Buffer.from(line), ...attached]);
}

/** Throws an error of any kind for bytes that `encode` did not make. */
export function decode(bytes: Buffer): unknown {
  const lineEnd = bytes.indexOf("\n");
  let attached = bytes.subarray(lineEnd + 1);
  const objects: object[] = [];

  /** Numbers an object before its contents, which may refer back to it. */
  function made<T extends object>(object: T): T {
    objects.push(object);
    return object;
  }

  /** A copy, since a window would keep all the bytes alive. */
  function detach(length: number): ArrayBuffer {
    if (!(length >= 0 && length <= attached.length)) throw new RangeError("bytes are missing");
    const { buffer } = new Uint8Array(attached.subarray(0, length));
    attached = attached.subarray(length);
    return buffer;
  }

  function fromTag([kind, first, second, third]: Tagged): unknown {
    const View = VIEWS.get(kind);
    if (View) return made(new View(detach(Number(first))));
    switch (kind) {
      case "undefined":
        return undefined;
      case "number":
        return Number(first);
      case "bigint":
        return BigInt(String(first));
      case "again":
        return objects[Number(first)];
      case "Object":
        return fill(Object.fromEntries(first as [string, unknown][]));
      case "Map":
        return (first as unknown[][]).reduce(
          (map, [key, value]) => map.set(fromJson(key), fromJson(value)),
          made(new Map()),
        );
      case "Set":
        return (first as unknown[]).reduce<Set<unknown>>(
          (set, item) => set.add(fromJson(item)),
          made(new Set()),
        );
      case "ArrayBuffer":
        return made(detach(Number(first)));
      case "Date":
        return made(new Date(Number(first)));
      case "RegExp":
        return made(new RegExp(String(first), String(second)));
      case "Error":
        return made(Object.assign(new Error(String(second)), { name: first, stack: third }));
      default:
        throw new TypeError("a value is of an unknown kind");
    }
  }

  function fill(container: Record<string, unknown>): unknown {
    made(container);
    for (const key of Array.isArray(container) ? container.keys() : Object.keys(container))
      container[key] = fromJson(container[key]);
    return container;
  }

  function fromJson(json: unknown): unknown {
    if (typeof json !== "object" || json === null) return json;
    return "$" in json ? fromTag(json.$ as Tagged) : fill(json as Record<string, unknown>);
  }

  return fromJson(JSON.parse(bytes.toString("utf8", 0, lineEnd)));
}
