import { expect, test } from "vitest";
import { gameWith } from "../fixtures/analyses";
import { GameSet } from "./game-set";

const TAGS = {
  White: "Karpov, Anatoly",
  Black: "Kortschnoj, Viktor",
  Date: "1978.07.18",
  Round: "1",
};

test.each([
  ["the same tags", {}, 20, 1],
  ["shorter names and a vaguer date", { White: "Karpov,A", Date: "1978.??.??", Round: "?" }, 20, 1],
  ["a long game with another spelling and round", { Black: "Korchnoi,V", Round: "7" }, 60, 1],
  ["a short draw in another round", { Round: "3" }, 59, 2],
  ["a short draw on another day", { Date: "1978.07.20" }, 20, 2],
  ["a short draw with another opponent", { Black: "Tal, Mihail" }, 20, 2],
  ["another year", { Date: "1981.??.??" }, 80, 2],
  ["other players", { White: "Spassky, Boris", Black: "Tal, Mihail" }, 80, 2],
])("the same moves with %s", (_, tags, plies, games) => {
  expect(
    new GameSet([gameWith(TAGS, {}, plies), gameWith({ ...TAGS, ...tags }, {}, plies)]).games,
  ).toHaveLength(games);
});

test("a copy adds what it knows", () => {
  const game = gameWith(TAGS, {}, 4);
  const [merged] = new GameSet([
    { ...game, moves: game.moves.slice(2) },
    { ...game, moves: game.moves.slice(0, 3) },
  ]).games;
  expect(merged).toEqual(game);
});
