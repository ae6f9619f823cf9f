import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { inflateRawSync } from "node:zlib";
import { Position } from "@plywise/movegen";
import { scratchFolder } from "@plywise/tooling/scratch";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import * as anywhere from "./index";
import * as inNode from "./node";
import { loadTables, probe, unloadTables } from "./node";

const FEN = "8/8/2R5/3k4/8/8/8/1K6 w - - 0 1";
const MATE_IN_16 = Position.fromFen(FEN);

let home = "";
let folder = "";
let file = "";

beforeEach(() => {
  home = scratchFolder(onTestFinished);
  folder = join(home, "plywise", "tablebase");
  file = join(folder, "KRK.dtm.v2.table");
  vi.stubEnv("XDG_CACHE_HOME", home);
  unloadTables();
});

test("it has every name of the main entry", () => {
  expect(Object.keys(inNode)).toEqual(expect.arrayContaining(Object.keys(anywhere)));
});

test("a table is written once, and then read", () => {
  expect(probe(MATE_IN_16).plies).toBe(31);
  expect(readdirSync(folder)).toEqual(["KRK.dtm.v2.table", "KRK.dtz.v2.table"]);
  utimesSync(file, 1, 1);
  unloadTables();
  expect(probe(MATE_IN_16).plies).toBe(31);
  expect(statSync(file).mtimeMs).toBe(1000);
});

test("the main entry and cacheFolder: false leave the disk alone", async () => {
  anywhere.probe(MATE_IN_16);
  await loadTables("KQK", { cacheFolder: false });
  expect(readdirSync(home)).toEqual([]);
  await expect(loadTables("KQK", { cacheFolder: 1 })).rejects.toMatchObject({
    code: "invalid-argument",
  });
});

test("a relative XDG_CACHE_HOME is ignored", async () => {
  vi.stubEnv("XDG_CACHE_HOME", "relative");
  for (const name of ["HOME", "LOCALAPPDATA"]) vi.stubEnv(name, home);
  await loadTables("KRK");
  expect(readdirSync(home, { recursive: true }).join()).toContain("KRK.dtm.v2.table");
});

test("the cache is listed and cleared, with tables of format 1 and without other files", async () => {
  await loadTables(["KRK", "KQK"]);
  for (const name of ["KBK.v1.table", "notes.txt"]) writeFileSync(join(folder, name), "12345");
  const { endings } = inNode.listCache();
  expect(endings.map(({ ending }) => ending)).toEqual(["KQK", "KRK", "KBK"]);
  expect(inNode.clearCache("KBK")).toEqual({ folder, endings: [{ ending: "KBK", bytes: 5 }] });
  expect(inNode.clearCache().endings).toEqual(endings.slice(0, 2));
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

test.for(
  Object.entries({
    "is empty": () => Buffer.alloc(0),
    "is cut short": (bytes) => bytes.subarray(0, -1),
    "is too long": (bytes) => Buffer.concat([bytes, Buffer.alloc(1)]),
    "has a flipped bit": (bytes) => bytes.map((byte, index) => (index === 9000 ? byte ^ 1 : byte)),
    "has another format": (bytes) =>
      Buffer.from(bytes.toString("latin1").replace(".v2.", ".v3."), "latin1"),
    "is another ending's": () => readFileSync(join(folder, "KQK.dtm.v2.table")),
  }),
)("a file that %s is rebuilt", async ([, damage]) => {
  await loadTables(["KRK", "KQK"]);
  const whole = readFileSync(file);
  writeFileSync(file, damage(whole));
  unloadTables();
  expect(probe(MATE_IN_16).plies).toBe(31);
  expect(readFileSync(file).equals(whole)).toBe(true);
});

test("a folder that cannot be written only costs time", async () => {
  // Unlike a folder without write permission, this also stops the superuser.
  writeFileSync(join(home, "plywise"), "");
  await loadTables("KRK");
  expect(probe(MATE_IN_16).plies).toBe(31);
});

test("the draft of a killed process is removed when its table is written", async () => {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.1-1.tmp`, "half a table");
  utimesSync(`${file}.1-1.tmp`, 1, 1);
  await loadTables("KRK");
  expect(readdirSync(folder)).toEqual(["KRK.dtm.v2.table", "KRK.dtz.v2.table"]);
});

test("processes that race all answer, and leave whole files", async () => {
  const source = `import { probe } from "@plywise/krk-tablebase/node";
    import { Position } from "@plywise/movegen";
    console.log(probe(Position.fromFen("8/8/8/1k6/8/8/K5P1/8 w")).plies);`;
  const run = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", source]);
  const results = await Promise.all([run(), run(), run()]);
  expect(results.map(({ stdout }) => Number(stdout))).toEqual([55, 55, 55]);

  const files = readdirSync(folder).map((name) => join(folder, name));
  for (const path of files) utimesSync(path, 1, 1);
  await loadTables("KPK");
  expect(files.map((path) => statSync(path).mtimeMs)).toEqual(Array(10).fill(1000));
});

test("the bytes of a table change only together with TABLE_FORMAT", async () => {
  await loadTables(["KPK", "KRKN"], { cacheFolder: home });
  const digests = ["KPK.dtm", "KPK.dtz", "KRKN.dtm"].map((table) => {
    const bytes = readFileSync(join(home, `${table}.v2.table`));
    const entries = bytes.indexOf("\n") + 1;
    const digest = createHash("sha256");
    for (let entry = entries; entry < bytes.readUint32LE(entries); entry += 12) {
      const start = bytes.readUint32LE(entry);
      digest.update(inflateRawSync(bytes.subarray(start, start + bytes.readUint32LE(entry + 4))));
    }
    return digest.digest("hex").slice(0, 16);
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "3303754f4647860f",
      "4fd554b78734b29b",
      "7aeac35fdd4c04fb",
    ]
  `);
});

test("the kata's starts are the same from a table that went through the cache", async () => {
  const starts = anywhere.wonStarts();
  unloadTables();
  await loadTables("KRK");
  expect(anywhere.wonStarts()).toEqual(starts);
});
