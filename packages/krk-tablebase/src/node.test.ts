import { execFile } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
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
  file = join(folder, "KRK.v1.table");
  vi.stubEnv("XDG_CACHE_HOME", home);
  unloadTables();
});

test("it has every name of the main entry", () => {
  expect(Object.keys(inNode)).toEqual(expect.arrayContaining(Object.keys(anywhere)));
});

test("a table is written once, and then read", () => {
  expect(probe(MATE_IN_16).plies).toBe(31);
  expect(readdirSync(folder)).toEqual(["KRK.v1.table"]);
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
  expect(readdirSync(home, { recursive: true }).join()).toContain("KRK.v1.table");
});

test("a table of format 1 is read as it is", () => {
  mkdirSync(folder, { recursive: true });
  copyFileSync(new URL("../fixtures/KRK.v1.table", import.meta.url), file);
  utimesSync(file, 1, 1);
  expect(probe(MATE_IN_16).plies).toBe(31);
  expect(statSync(file).mtimeMs).toBe(1000);
});

test.for(
  Object.entries({
    "is empty": () => Buffer.alloc(0),
    "is cut short": (bytes) => bytes.subarray(0, -1),
    "is too long": (bytes) => Buffer.concat([bytes, Buffer.alloc(1)]),
    "has a flipped bit": (bytes) => bytes.map((byte, index) => (index === 9000 ? byte ^ 1 : byte)),
    "has another format": (bytes) =>
      Buffer.from(bytes.toString("latin1").replace(" 1 ", " 2 "), "latin1"),
    "is another ending's": () => readFileSync(join(folder, "KQK.v1.table")),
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
  expect(readdirSync(folder)).toEqual(["KRK.v1.table"]);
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
  expect(files.map((path) => statSync(path).mtimeMs)).toEqual(Array(5).fill(1000));
});

test("the bytes of a table change only together with TABLE_FORMAT", async () => {
  await loadTables(["KPK", "KRKN"], { cacheFolder: home });
  const headers = ["KPK", "KRKN"].map(
    (ending) => readFileSync(join(home, `${ending}.v1.table`), "latin1").split("\n", 1)[0],
  );
  expect(headers).toMatchInlineSnapshot(`
    [
      "plywise-table 1 KPK 633fb8b8dcc6d7a734b152ae0c8f6e4f2d5716e28559fcbfcdc4817a8777603a",
      "plywise-table 1 KRKN 4ac7fdc018f1fddf5f8e828b80830123fc8af7bc7030e6e363ed6b98ba03f765",
    ]
  `);
});
