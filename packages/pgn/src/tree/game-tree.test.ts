import { Game, NULL_MOVE, Position } from "@plywise/movegen";
import { chessopsMoves, seededPicker } from "@plywise/tooling/random-games";
import { faultsOfUntypedCalls, methodsOf } from "@plywise/tooling/untyped-calls";
import { makeSquare, makeUci } from "chessops";
import { makeFen } from "chessops/fen";
import { parseComment, parsePgn, startingPosition } from "chessops/pgn";
import { makeSan, parseSan } from "chessops/san";
import { expect, test } from "vitest";
import { formatGame, GameTree, parseGames, positionsOf } from "../index";

const treeOf = (pgn) => new GameTree(parseGames(pgn)[0]);
const movetext = (tree) => tree.toPgn().split("\n\n")[1].replaceAll("\n", " ");

test.each(["[%eval [%eval #1] 0.2]", "[%cal [%csl Rd4] Ge2e4]", "[%eval [%csl Rd4] 0.2]"])(
  "%s stays text, since a command holds no other",
  (comment) => {
    const pgn = `{ ${comment} } 1. e4 { ${comment} } *`;
    expect(movetext(treeOf(pgn)).trim()).toBe(pgn);
  },
);

test("a variation is promoted, demoted, made the main line and deleted", () => {
  const tree = treeOf("1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. Nf3 *");
  const french = tree.nodeAt(["e4", "e6"]);
  expect([french.path, french.line, french.isOnMainLine]).toEqual([[0, 2], ["e4", "e6"], false]);
  french.promote();
  expect(movetext(tree)).toBe("1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3)) 2. Nf3 *");
  tree.nodeAt([0, 0, 0]).demote();
  expect(movetext(tree)).toBe("1. e4 e6 (1... e5 2. Nf3) (1... c5 2. Nf3 (2. c3)) *");
  tree.nodeAt(["e4", "c5", "c3"]).makeMainLine();
  expect(movetext(tree)).toBe("1. e4 c5 (1... e6) (1... e5 2. Nf3) 2. c3 (2. Nf3) *");
  expect(french.delete().san).toBe("e4");
  expect(movetext(tree)).toBe("1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3) *");
  expect(tree.nodeAt(["e4", "e6"])).toBeUndefined();
  expect(() => french.delete()).toThrow("e6 has been deleted");
  expect([...tree.walk()].map(({ san }) => san).join(" ")).toBe(" e4 c5 c3 Nf3 e5 Nf3");
});

test("a move that the tree has is not added again, but a file's second line from it is kept", () => {
  const tree = treeOf("1. e4 (1. e4 c5) e5 *");
  expect(tree.root.play({ from: "e2", to: "e4" })).toBe(tree.root.next);
  expect(movetext(tree)).toBe("1. e4 (1. e4 c5) 1... e5 *");
  expect(() => tree.root.play("e5")).toThrow("illegal");
});

test("drawings leave their comment, unless they are not understood", () => {
  const tree = treeOf(
    "{[%csl Ye4]} 1. e4 {Best [%cal Ge2e4, Rd1h5][%csl Bd5] by test. [%cal Oa1a2]} *",
  );
  expect(tree.root.marks).toEqual([{ square: "e4", color: "yellow" }]);
  expect(tree.root.next).toMatchObject({
    comments: ["Best by test. [%cal Oa1a2]"],
    arrows: [
      { from: "e2", to: "e4", color: "green" },
      { from: "d1", to: "h5", color: "red" },
    ],
    marks: [{ square: "d5", color: "blue" }],
  });
});

test("the root has an evaluation too", () => {
  const tree = treeOf("{[%eval 0.2] Équal} 1. e4 *");
  expect(tree.root).toMatchObject({ evaluation: { centipawns: 20 }, comments: ["Équal"] });
  tree.root.evaluation = { mate: 9 };
  expect(treeOf(tree.toPgn()).root).toMatchObject({ evaluation: { mate: 9 }, comments: ["Équal"] });
});

test("an evaluation may be any Score, such as a search's with its null mate", () => {
  const tree = treeOf("1. e4 *");
  tree.root.next.evaluation = { centipawns: 30, mate: null };
  expect(movetext(tree)).toBe("1. e4 { [%eval 0.30] } *");
});

test("a comment that opens a variation is not lost on the main line", () => {
  const tree = treeOf("1. e4 e5 ({Or} 1... c5) *");
  tree.nodeAt(["e4", "c5"]).promote();
  expect(movetext(tree)).toBe("1. e4 { Or } 1... c5 (1... e5) *");
  tree.nodeAt(["e4", "c5"]).demote();
  expect(movetext(tree)).toBe("1. e4 e5 ({ Or } 1... c5) *");
});

test("a tree is a game, and so is the way to each node", () => {
  const tree = new GameTree("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  const last = tree.root.play("O-O").play(NULL_MOVE).play("Rf2");
  const end = "4k3/8/8/8/8/8/5R2/6K1 b - - 3 2";
  const ends = [
    tree.end,
    new Game(tree).position,
    positionsOf(tree).at(-1),
    last.toGame().position,
  ];
  expect(ends.map(String)).toEqual([end, end, end, end]);
  expect(new GameTree(last.toGame()).toPgn()).toBe(formatGame(tree));
  expect(() => last.play("--")).toThrow("is not a move");
});

test("the result and its tag agree, whichever is set", () => {
  const tree = treeOf("1. e4 1-0");
  expect(tree.result).toBe("1-0");
  tree.tags.Result = "0-1";
  expect(movetext(tree)).toBe("1. e4 0-1");
  tree.result = "*";
  expect(tree.toPgn()).toContain('[Result "*"]');
});

test("the longest game needs no deep stack", () => {
  const moves = Array.from({ length: 20_000 }, (_, ply) => ["Nf3", "Nf6", "Ng1", "Ng8"][ply % 4]);
  const copy = new GameTree(structuredClone(new GameTree({ moves }).toJSON()));
  expect([...copy.walk()].at(-1).line).toEqual(moves);
});

test("wrong arguments give a result or our own error", async () => {
  const data = treeOf('[White "A"] {a} 1. e4 $1 {[%eval 0.1] b} ({c} 1. d4) *').toJSON();
  const tree = new GameTree(data);
  const { play, childWith } = methodsOf(tree.root);
  const faults = await faultsOfUntypedCalls(
    { GameTree, nodeAt: methodsOf(tree).nodeAt, play, childWith },
    { GameTree: [data], nodeAt: [["e4"]], play: ["e4"], childWith: ["e4"] },
  );
  expect(faults).toEqual([]);
});

// The model is a plain tree whose moves and positions come from chessops.
const COLORS = ["green", "red", "yellow", "blue"];
const blank = () => ({ text: "", nags: [], clock: undefined, shapes: [], children: [] });

function* pairs(node, model, trail = []) {
  yield { node, model, trail };
  for (const [index, child] of model.children.entries())
    yield* pairs(node.children[index], child, [...trail, { siblings: model.children, index }]);
}

function shift({ siblings, index }, to) {
  siblings.splice(to, 0, ...siblings.splice(index, 1));
}

function playAtRandom({ node, model }, pick) {
  const moves = chessopsMoves(model.position);
  if (moves.length === 0) return;
  const move = moves[pick(moves.length)];
  const san = makeSan(model.position, move);
  const child = node.play(makeUci(move));
  if (!model.children.some((child) => child.san === san)) {
    const position = model.position.clone();
    position.play(move);
    model.children.push({ ...blank(), san, position });
  }
  if (pick(3) > 0)
    playAtRandom({ node: child, model: model.children.find((child) => child.san === san) }, pick);
}

const EDITS = [
  playAtRandom,
  playAtRandom,
  playAtRandom,
  ({ node, trail }) => {
    node.promote();
    const step = trail.findLast(({ index }) => index > 0);
    if (step) shift(step, step.index - 1);
  },
  ({ node, trail }) => {
    node.demote();
    const step = trail.findLast(({ siblings }) => siblings.length > 1);
    if (step) shift(step, step.index + 1);
  },
  ({ node, trail }) => {
    node.makeMainLine();
    for (const step of trail) shift(step, 0);
  },
  ({ node, trail }) => {
    if (trail.length < 3) return;
    node.delete();
    trail.at(-1).siblings.splice(trail.at(-1).index, 1);
  },
  ({ node, model }, pick) => {
    model.text = ["Zugzwang (again); 1-0", "Тал's 100% idea", "word ".repeat(30).trim()][pick(3)];
    node.comments = [model.text];
  },
  ({ node, model }, pick) => {
    if (!node.parent) return;
    model.nags.push(1 + pick(139));
    node.nags.push(model.nags.at(-1));
    model.clock = pick(9000);
    node.clockSeconds = model.clock;
  },
  ({ node, model }, pick) => {
    const [from, to, color] = [pick(32), 32 + pick(32), COLORS[pick(4)]];
    node.marks = [{ square: makeSquare(from), color }];
    node.arrows = [{ from: makeSquare(from), to: makeSquare(to), color }];
    model.shapes = [
      { color, from, to: from },
      { color, from, to },
    ];
  },
];

function plain({ position, children, ...notes }) {
  return { ...notes, fen: makeFen(position.toSetup()), children: children.map(plain) };
}

function readByChessops(node, position, { san, comments = [], nags = [] }) {
  const { text, clock, shapes } = parseComment(comments.join(" ").replace(/\s+/g, " "));
  const children = node.children.map((child) => {
    const after = position.clone();
    after.play(parseSan(position, child.data.san));
    return readByChessops(child, after, child.data);
  });
  return { san, position, text, nags, clock, shapes, children };
}

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  "random edits from seed %i read back in chessops",
  (seed) => {
    const pick = seededPicker(seed);
    const start = [
      Position.initial(),
      Position.chess960(pick(960)),
      "r3k2r/1P6/8/8/3p4/8/4P1p1/R3K2R b KQkq - 0 30",
    ][seed % 3];
    let tree = new GameTree(start);
    const model = {
      ...blank(),
      position: startingPosition(parsePgn(tree.toPgn())[0].headers).unwrap(),
    };
    for (let edit = 1; edit <= 120; edit++) {
      const all = [...pairs(tree.root, model)];
      EDITS[pick(EDITS.length)](all[pick(all.length)], pick);
      if (edit === 40) tree = new GameTree(JSON.parse(JSON.stringify(tree)));
      if (edit === 60) tree = new GameTree(structuredClone(tree.toJSON()));
      if (edit === 80) tree = treeOf(tree.toPgn());
    }
    const [{ moves, comments, headers }] = parsePgn(tree.toPgn());
    expect(plain(readByChessops(moves, startingPosition(headers).unwrap(), { comments }))).toEqual(
      plain(model),
    );
    for (const { node, model: expected } of pairs(tree.root, model)) {
      expect(node.position.equals(makeFen(expected.position.toSetup()))).toBe(true);
      expect(tree.nodeAt(node.path)).toBe(node);
    }
  },
);
