// Reads a zip from front to back. The libraries start from the directory at its end, which a pipe
// cannot reach and a cut-off download lacks, and they do not check the checksums.
import { isUtf8 } from "node:buffer";
import CRC32 from "crc-32";
import { cutOff, damaged, unsupported } from "./archive-errors";
import type { ByteReader } from "./byte-reader";
import { inflate } from "./inflate";

export interface ZipEntry {
  readonly name: string;
  /** It must be read to its end before the next entry is asked for. */
  readonly content: AsyncGenerator<Uint8Array>;
}

interface EntryHeader {
  readonly name: string;
  readonly flags: number;
  readonly method: number;
  readonly checksum: number;
  readonly compressedBytes: number;
}

// The signatures of the records.
const ENTRY = 0x04034b50;
const DESCRIPTOR = 0x08074b50;
const EXTRA_DATA = 0x08064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIGITAL_SIGNATURE = 0x05054b50;
const ZIP64_END = 0x06064b50;
const ZIP64_LOCATOR = 0x07064b50;
const END = 0x06054b50;
/** An archive that was to be split begins with one of these, even if one part was enough. */
const SPLIT_MARKS = [0x30304b50, DESCRIPTOR];
/** `PK`, with which every signature begins. */
const RECORD_START = 0x4b50;

const IS_ENCRYPTED = 1 << 0;
/** The checksum and the sizes follow the data. */
const HAS_DESCRIPTOR = 1 << 3;
const STORED = 0;
const DEFLATED = 8;
const ZIP64_FIELD = 1;
const SIZE_IS_IN_ZIP64 = 0xffffffff;

/** The upper half of the IBM PC's code page, in which names are unless they are UTF-8. */
const CODE_PAGE_437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** The flag for UTF-8 is no help, since many programs write it without. */
function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => CODE_PAGE_437[byte - 0x80] ?? String.fromCharCode(byte)).join(
    "",
  );
}

async function take(reader: ByteReader, count: number): Promise<Buffer> {
  const bytes = await reader.read(count);
  if (bytes.length < count) throw cutOff("zip");
  return bytes;
}

function zip64Field(extra: Buffer): Buffer | undefined {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) === ZIP64_FIELD && at + 20 <= extra.length)
      return extra.subarray(at + 4);
  }
  return undefined;
}

async function readEntryHeader(reader: ByteReader): Promise<EntryHeader> {
  const fields = await take(reader, 26);
  const name = decodeName(await take(reader, fields.readUInt16LE(22)));
  const zip64 = zip64Field(await take(reader, fields.readUInt16LE(24)));
  const size = fields.readUInt32LE(14);
  return {
    name,
    flags: fields.readUInt16LE(2),
    method: fields.readUInt16LE(4),
    checksum: fields.readInt32LE(10),
    compressedBytes: zip64 && size === SIZE_IS_IN_ZIP64 ? Number(zip64.readBigUInt64LE(8)) : size,
  };
}

/** Stored data of unknown size ends at the first descriptor that gives its size. */
async function* storedUpToDescriptor(reader: ByteReader): AsyncGenerator<Uint8Array> {
  // A descriptor with long sizes and no signature, and the start of the next record.
  const needed = 22;
  for (let passed = 0; ; ) {
    const bytes = await reader.read(1 << 16);
    if (bytes.length < needed) throw cutOff("zip");
    const startsRecord = (at: number): boolean => bytes.readUInt16LE(at) === RECORD_START;
    const endsData = (at: number): boolean => {
      const size = (passed + at) >>> 0;
      if (bytes.readUInt32LE(at) === DESCRIPTOR) return bytes.readUInt32LE(at + 8) === size;
      if (bytes.readUInt32LE(at + 4) !== size) return false;
      return (
        (bytes.readUInt32LE(at + 8) === size && startsRecord(at + 12)) ||
        (bytes.readUInt32LE(at + 12) === size && startsRecord(at + 20))
      );
    };
    let end = 0;
    while (end + needed <= bytes.length && !endsData(end)) end++;
    reader.unread(bytes.subarray(end));
    yield bytes.subarray(0, end);
    if (end + needed <= bytes.length) return;
    passed += end;
  }
}

/** An empty file or a folder has no data, whatever its method. */
async function hasNoData(reader: ByteReader, header: EntryHeader): Promise<boolean> {
  if (!(header.flags & HAS_DESCRIPTOR)) return header.compressedBytes === 0;
  const next = await reader.peek(12);
  return next.length === 12 && next.readUInt32LE() === DESCRIPTOR && next.readBigUInt64LE(4) === 0n;
}

async function* dataOf(reader: ByteReader, header: EntryHeader): AsyncGenerator<Uint8Array> {
  const { flags, method, compressedBytes } = header;
  if (await hasNoData(reader, header)) return;
  if (flags & IS_ENCRYPTED) throw unsupported("the zip archive is encrypted; unpack it first");
  if (method === DEFLATED) return yield* inflate(reader);
  if (method !== STORED) {
    throw unsupported(`the zip archive uses method ${method}, not deflate; unpack it first`);
  }
  yield* flags & HAS_DESCRIPTOR ? storedUpToDescriptor(reader) : reader.stream(compressedBytes);
}

/**
 * Gives the checksum in a descriptor, whose signature is optional. Programs disagree on when its two
 * sizes are long, so they are short if the second is right and a record follows.
 */
async function readDescriptor(reader: ByteReader, size: number): Promise<number> {
  const first = await take(reader, 4);
  const checksum = first.readUInt32LE() === DESCRIPTOR ? await take(reader, 4) : first;
  const sizes = await take(reader, 16);
  if (sizes.readUInt32LE(4) === size >>> 0 && sizes.readUInt16LE(8) === RECORD_START)
    reader.unread(sizes.subarray(8));
  return checksum.readInt32LE();
}

async function* contentOf(reader: ByteReader, header: EntryHeader): AsyncGenerator<Uint8Array> {
  let checksum = 0;
  let size = 0;
  for await (const chunk of dataOf(reader, header)) {
    checksum = CRC32.buf(chunk, checksum);
    size += chunk.length;
    yield chunk;
  }
  if ((await reader.peek(1)).length === 0) throw cutOff("zip");
  const expected =
    header.flags & HAS_DESCRIPTOR ? await readDescriptor(reader, size) : header.checksum;
  if (checksum !== expected) throw damaged("zip", "wrong checksum");
}

/** For each record of the directory: its fixed bytes, and where these give the lengths of more. */
const DIRECTORY_RECORDS = new Map([
  [EXTRA_DATA, { bytes: 4, lengthsAt: [0] }],
  [DIRECTORY_ENTRY, { bytes: 42, lengthsAt: [24, 26, 28] }],
  [DIGITAL_SIGNATURE, { bytes: 2, lengthsAt: [0] }],
  [ZIP64_END, { bytes: 8, lengthsAt: [0] }],
  [ZIP64_LOCATOR, { bytes: 16, lengthsAt: [] }],
  [END, { bytes: 18, lengthsAt: [16] }],
]);

async function skipDirectoryRecord(reader: ByteReader, signature: number): Promise<void> {
  const record = DIRECTORY_RECORDS.get(signature);
  if (!record) throw damaged("zip", "unknown record");
  const fields = await take(reader, record.bytes);
  for (const at of record.lengthsAt) await take(reader, fields.readUInt16LE(at));
}

export async function* zipEntries(reader: ByteReader): AsyncGenerator<ZipEntry> {
  const start = await take(reader, 4);
  if (!SPLIT_MARKS.includes(start.readUInt32LE())) reader.unread(start);
  for (let unlisted = 0; ; ) {
    const signature = (await take(reader, 4)).readUInt32LE();
    if (signature === ENTRY) {
      const header = await readEntryHeader(reader);
      unlisted++;
      yield { name: header.name, content: contentOf(reader, header) };
      continue;
    }
    await skipDirectoryRecord(reader, signature);
    if (signature === DIRECTORY_ENTRY) unlisted--;
    if (signature !== END) continue;
    if (unlisted !== 0) throw damaged("zip", "its directory lists other files");
    if (!(await reader.skipPadding())) return;
  }
}
