// What PKWARE's APPNOTE 6.3.10 allows and the zip program does not write, by its section numbers.
import { deflateRawSync } from "node:zlib";
import CRC32 from "crc-32";
import { expect, test } from "vitest";
import { inChunks, readAll } from "../../test/support";
import { readGames } from "../node";

const GAME = '[White "A"]\n\n1. e4 *\n';
const [STORED, DEFLATED] = [0, 8];

const latin1 = (text) => Buffer.from(text, "latin1");
const number = (bytes, value) => Buffer.from(BigInt64Array.of(BigInt(value)).buffer, 0, bytes);

/** With `sizeBytes`, a descriptor follows the data. */
function entry({ name = "a.pgn", text = GAME, method = DEFLATED, sizeBytes = 0, isSigned = true }) {
  const data = method === DEFLATED && text ? deflateRawSync(text) : latin1(text);
  const facts = (bytes) => [
    number(4, CRC32.bstr(text)),
    number(bytes, data.length),
    number(bytes, text.length),
  ];
  const header = [latin1("PK\x03\x04\x14\0"), number(2, sizeBytes && 8), number(6, method)];
  return Buffer.concat([
    ...header,
    ...(sizeBytes ? [Buffer.alloc(12)] : facts(4)),
    ...[number(4, name.length), latin1(name), data],
    ...(sizeBytes ? [latin1(isSigned ? "PK\x07\x08" : ""), ...facts(sizeBytes)] : []),
  ]);
}

/** The files in which games are found. Of the directory, only the number of records is right. */
async function filesIn(entries, { start = "", before = "", after = "" } = {}) {
  const directory = `PK\x01\x02${"\0".repeat(42)}`.repeat(entries.length);
  const end = `${before}${directory}${after}PK\x05\x06${"\0".repeat(18)}`;
  const bytes = Buffer.concat([latin1(start), ...entries.map(entry), latin1(end)]);
  const { games, errors } = await readAll(inChunks(bytes, 7), {}, readGames);
  expect(errors).toEqual([]);
  return games.map(({ place }) => place.file);
}

test.each([0, 4])("4.3.8, a folder has no data, even if it is deflated (%i)", async (sizeBytes) => {
  expect(await filesIn([{ name: "games/", text: "", sizeBytes }, {}])).toEqual(["a.pgn"]);
});

test.each([STORED, DEFLATED])("4.3.9, any form of descriptor after method %i", async (method) => {
  const entries = [4, 8].flatMap((sizeBytes) =>
    [true, false].map((isSigned) => ({ method, sizeBytes, isSigned })),
  );
  expect(await filesIn(entries)).toHaveLength(4);
});

test.each([
  ["4.3.11, extra data", { before: "PK\x06\x08\x02\0\0\0xy" }],
  ["4.3.13, a digital signature", { after: "PK\x05\x05\x02\0xy" }],
  ["8.5.3, the mark of a split archive", { start: "PK\x07\x08" }],
  ["8.5.4, the mark of one that needed no split", { start: "PK00" }],
])("%s", async (_, records) => {
  expect(await filesIn([{}], records)).toEqual(["a.pgn"]);
});

test("appendix D, a name is in code page 437 or in UTF-8", async () => {
  const names = ["H\x81bner.pgn", "H\xc3\xbcbner.pgn"];
  expect(await filesIn(names.map((name) => ({ name })))).toEqual(["Hübner.pgn", "Hübner.pgn"]);
});
