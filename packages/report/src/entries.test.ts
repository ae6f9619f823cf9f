// What each entry loads, read from the build.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../package.json";

const STUDIES = {
  champions: "@plywise/champion-metrics",
  endgame: "@plywise/krk-tablebase",
  engine: "@plywise/heuristic-eval",
  rarity: "@plywise/san-rarity",
  simulate: "@plywise/random-sim",
};

function importsOf(file) {
  const imports = readFileSync(file, "utf8").matchAll(
    /^(?:import|} from|export .* from)[^"\n]*"(.+)";$/gm,
  );
  return [...imports].flatMap(([, name]) =>
    name.startsWith(".") ? importsOf(new URL(name, file)) : name,
  );
}

/** The packages that an entry loads, besides the rules. */
function loadedBy(entry) {
  const names = importsOf(new URL(`../${manifest.exports[entry].default}`, import.meta.url));
  return [...new Set(names)]
    .filter((name) => !/^@plywise\/(core|movegen|pgn(\/internal\/filter)?$)/.test(name))
    .sort();
}

test("the board loads only the rules", () => {
  expect(loadedBy(".")).toEqual([]);
});

test.each(["./review", "./review/page"])("%s loads its two studies and no charts", (entry) => {
  expect(loadedBy(entry)).toEqual([STUDIES.champions, STUDIES.engine]);
});

test.each(Object.entries(STUDIES))(
  "%s loads no other study, and charts only for pages",
  (entry, study) => {
    const besidesStudy = (names) => names.filter((name) => name !== study);
    const data = entry === "rarity" ? ["@plywise/san-rarity/games"] : [];
    expect(besidesStudy(loadedBy(`./${entry}`))).toEqual(data);
    const charts = entry === "engine" ? [] : ["@observablehq/plot", "linkedom/worker"];
    expect(besidesStudy(loadedBy(`./${entry}/page`))).toEqual([...charts, ...data].sort());
  },
);
