import { assertResumes } from "@plywise/tooling/stored-checkpoint";
import { test } from "vitest";
import { listing } from "../../fixtures/game-tasks.js";
import { fromFiles, mapGames } from "../node";

const stored = new URL("../../fixtures/map-games-format-1.checkpoint", import.meta.url);
const files = fromFiles(["pgn-cases/bad-empty.pgn", "club.pgn"]);
const question = { params: { tag: "Event" }, onBadGame() {}, onBadFile() {} };

test("mapGames goes on from a checkpoint of format 1, within a long game", (context) =>
  assertResumes(context, stored, (options) =>
    mapGames(listing, files, { ...question, ...options }),
  ));
