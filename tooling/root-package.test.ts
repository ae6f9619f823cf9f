import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { manifestIn, PACKAGES, ROOT } from "./packages";

// An install from a git URL gets the root package, with the others bundled in it.
const root = manifestIn(ROOT);

test("the root bundles every package", () => {
  expect(root.bundleDependencies).toEqual(PACKAGES.map(({ manifest }) => manifest.name));
});

test.each(["dependencies", "optionalDependencies"])("the root repeats their %s", (field) => {
  const listed = (manifest) =>
    Object.entries(manifest[field] ?? {}).map((entry) => entry.join(" "));
  const needed = PACKAGES.flatMap(({ manifest }) => listed(manifest));
  expect(new Set(listed(root))).toEqual(
    new Set(needed.filter((name) => !name.startsWith("@plywise/"))),
  );
});

test.each(PACKAGES)("$name has the root's licence", ({ folder }) => {
  const licenceIn = (place) => readFileSync(join(place, "LICENSE"), "utf8");
  expect(licenceIn(folder)).toBe(licenceIn(ROOT));
});
