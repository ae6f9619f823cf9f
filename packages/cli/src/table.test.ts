import { expect, test } from "vitest";
import { formatTable } from "./table";

test("a table sets numbers flush right, and users' text stays text", () => {
  const rows = [
    ["a\u001b[2J\nb", 1234],
    ["c", null],
  ];
  expect(formatTable({ head: ["Name", "Games"], rows }).split("\n")).toEqual([
    "Name               Games",
    "a\\u001b[2J\\u000ab  1,234",
    "c                      -",
  ]);
});

test("wide characters take two columns", () => {
  expect(formatTable({ head: ["Name", "N"], rows: [["丁立人", 1]] }).split("\n")).toEqual([
    "Name    N",
    "丁立人  1",
  ]);
});
