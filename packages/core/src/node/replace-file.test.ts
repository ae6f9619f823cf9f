import * as fs from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "@plywise/tooling/scratch";
import { thrownBy } from "@plywise/tooling/testing";
import { expect, onTestFinished, test } from "vitest";
import { removeStaleDrafts, replaceFile } from "./replace-file";
import { systemReason } from "./system-error";

test("a file is replaced through a link, and keeps its mode", async () => {
  const folder = scratchFolder(onTestFinished);
  const [file, link] = [join(folder, "file"), join(folder, "link")];
  fs.writeFileSync(file, "old", { mode: 0o600 });
  fs.symlinkSync(file, link);
  await replaceFile(link, ["n", Buffer.from("ew")]);
  expect(fs.readFileSync(file, "utf8")).toBe("new");
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test("a failure leaves the old bytes and no draft", async () => {
  const folder = scratchFolder(onTestFinished);
  const file = join(folder, "file");
  fs.writeFileSync(file, "old");
  function* halfWay() {
    yield "n";
    throw new RangeError("half way");
  }
  await expect(replaceFile(file, halfWay())).rejects.toThrow(RangeError);
  await expect(replaceFile(join(folder, "missing/file"), "")).rejects.toMatchObject({
    code: "unwritable-file",
    reason: "cannot be written: no such file or directory",
  });
  expect(fs.readFileSync(file, "utf8")).toBe("old");
  expect(fs.readdirSync(folder)).toEqual(["file"]);
});

test("only the old drafts of a living writer are stale", () => {
  const folder = scratchFolder(onTestFinished);
  const [old, ...others] = [`a.${process.pid}-1.tmp`, `a.${process.pid}-2.tmp`, "a.tmp"];
  for (const name of [old, ...others]) fs.writeFileSync(join(folder, name), "");
  fs.utimesSync(join(folder, old), 0, 0);
  removeStaleDrafts(join(folder, "a"));
  expect(fs.readdirSync(folder).sort()).toEqual(others);
});

test("zlib's error numbers are not taken for the system's", () => {
  expect(systemReason(thrownBy(() => gunzipSync("plain text")))).toBe("incorrect header check");
});
