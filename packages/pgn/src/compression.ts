// Knows compressed data by its first bytes.
import { latin1 } from "./bytes";

export type Compression = "gzip" | "zstd" | "bzip2" | "zip";

export const SIGNATURE_BYTES = 4;

const SIGNATURES: Readonly<Record<Compression, readonly string[]>> = {
  gzip: ["\x1f\x8b"],
  // `pzstd` begins with one of the sixteen kinds of skippable frame.
  zstd: [
    "\x28\xb5\x2f\xfd",
    ...Array.from({ length: 16 }, (_, kind) => `${String.fromCharCode(0x50 + kind)}\x2a\x4d\x18`),
  ],
  bzip2: Array.from("123456789", (level) => `BZh${level}`),
  // An entry, an empty archive, and the two marks of one that was to be split.
  zip: ["PK\x03\x04", "PK\x05\x06", "PK\x07\x08", "PK00"],
};

export function compressionOf(head: Uint8Array): Compression | undefined {
  const text = latin1(head.subarray(0, SIGNATURE_BYTES));
  const formats = Object.keys(SIGNATURES) as Compression[];
  return formats.find((format) => SIGNATURES[format].some((start) => text.startsWith(start)));
}
