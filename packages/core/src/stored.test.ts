import { expect, test } from "vitest";
import { PlywiseError } from "./error";
import { checkFormat, describeIssue, parseJson } from "./stored";

const refuse = (fault) => new PlywiseError("malformed", fault);

test("JSON may begin with a byte order mark", () => {
  expect(parseJson("\ufeff[1]", refuse)).toEqual([1]);
  expect(() => parseJson("[1", refuse)).toThrow("the text is not JSON");
});

test("only a later format asks for a later release", () => {
  expect(() => checkFormat("the file", { format: 2 }, 1)).toThrow("needs a later release");
  for (const data of [{ format: 1 }, { format: "2" }, null])
    expect(() => checkFormat("the file", data, 1)).not.toThrow();
});

test("an issue is told with its path, briefly and printably", () => {
  const issue = { path: [{ key: "bins" }, 0], message: `\u001b${"x".repeat(999)}` };
  expect(describeIssue(issue)).toMatch(/^at bins\.0: \\u001bx{299}\.\.\.$/);
});
