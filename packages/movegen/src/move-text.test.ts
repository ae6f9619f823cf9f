import { thrownBy } from "@plywise/tooling/testing";
import { describe, expect, test } from "vitest";
import { Position } from "./index";

const after = (moves) =>
  moves.split(" ").reduce((position, san) => position.play(san), Position.initial());
const MIXED = Position.fromFen("r3k3/1P6/8/3pP3/8/2n5/1P1B4/R3K1NR w KQq d6 0 1");
const CASTLING = Position.fromFen("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");

describe("canonical SAN", () => {
  test("a pinned twin does not force disambiguation", () => {
    const position = after("d4 e6 e4 Bb4+ Nc3 d5");
    expect(position.formatSan("g1e2")).toBe("Ne2");
    expect(position.parseSan("Ne2").from).toBe("g1");
  });

  test.each([
    ["8/7k/8/8/Q7/8/8/Q2Q3K w", "a1d4", "Qa1d4"],
    ["8/7k/8/8/Q7/8/8/Q2Q3K w", "a4d4", "Q4d4"],
    ["8/7k/8/8/Q7/8/8/Q2Q3K w", "d1d4", "Qdd4"],
    ["8/2KN1p2/5p2/3N1B1k/5PNp/7P/7P/8 w", "d5f6", "N5xf6#"],
    ["4rkr1/4p1p1/8/8/8/8/8/4K2R w K", "e1g1", "O-O#"],
  ])("in %s, %s is %s", (fen, uci, san) => {
    expect(Position.fromFen(fen).formatSan(uci)).toBe(san);
  });
});

test.each([
  ["bxc3", "bxc3"],
  ["Bxc3", "Bxc3"],
  ["Bc3+!?", "Bxc3"],
  ["Bd2:c3", "Bxc3"],
  ["bc3", "bxc3"],
  ["Ng1-f3", "Nf3"],
  ["g1f3", "Nf3"],
  ["Pb4", "b4"],
  [" b2-b4 ", "b4"],
  ["exd6 e.p.", "exd6"],
  ["exd6ep+", "exd6"],
  ["b8Q", "b8=Q+"],
  ["bxa8(N)", "bxa8=N"],
  ["b8/R", "b8=R+"],
  ["b7b8b", "b8=B"],
])("%j is read as %s", (text, san) => {
  expect(MIXED.formatSan(MIXED.parseSan(text))).toBe(san);
});

test.each(["O-O-O", "0-0-0", "o-o-o", "OOO", "e1c1", "e1a1"])("%s castles", (text) => {
  expect(CASTLING.findMove(text)).toMatchObject({
    role: "king",
    from: "e1",
    to: "c1",
    castling: "queenside",
    captured: undefined,
  });
});

describe("each kind of bad move has its code", () => {
  test.each([
    "",
    "N",
    "Nf9",
    "Sf3",
    "♘f3",
    "xd6",
    "O-O-",
    "O-O-O-O",
    "b8=K",
    "Nf3=Q",
    "b8(Q",
    "--",
    "e".repeat(99),
  ])("%j is malformed", (text) => {
    expect(thrownBy(() => MIXED.play(text))).toMatchObject({
      code: "malformed-move",
      place: { token: text },
    });
  });

  test.each(["Ke3", "O-O", "O-O-O", "d6", "c3", "a8=Q", "b4=Q", "Qd1", "Nhf3", "e8e7", "Bxe1"])(
    "%s is illegal",
    (text) => {
      expect(thrownBy(() => MIXED.play(text))).toMatchObject({
        code: "illegal-move",
        details: { fen: MIXED.toFen() },
      });
      expect(MIXED.isLegal(text)).toBe(false);
    },
  );

  test("an ambiguous move offers what it could mean", () => {
    expect(thrownBy(() => after("d4 d5 Nf3 Nf6").play("Nd2"))).toMatchObject({
      code: "ambiguous-move",
      message: '"Nd2" is ambiguous; write Nbd2 or Nfd2',
      details: { candidates: ["Nbd2", "Nfd2"] },
    });
  });

  test.each(["b8", { from: "b7", to: "b8" }])(
    "a promotion's piece is not guessed for %j",
    (move) => {
      const error = thrownBy(() => MIXED.play(move));
      expect(error).toMatchObject({
        code: "ambiguous-move",
        message: expect.stringContaining("promotion"),
      });
      expect(error.details.candidates).toEqual(["b8=Q+", "b8=R+", "b8=B", "b8=N"]);
    },
  );

  test("SAN is no UCI move", () => {
    expect(thrownBy(() => MIXED.parseUci("Nf3"))).toMatchObject({ code: "malformed-move" });
  });

  test("a move from another position must be legal in this one", () => {
    const rookMove = CASTLING.findMove("Ra2");
    expect(Position.fromFen("4k3/8/8/8/8/8/8/Q3K3 w").isLegal(rookMove)).toBe(false);
    expect(Position.fromFen("r3k3/8/8/8/8/8/8/4K3 b q").isLegal(CASTLING.findMove("O-O-O"))).toBe(
      false,
    );
  });
});

describe("castling in UCI", () => {
  test("is the king's leap, or the king taking its rook when asked", () => {
    expect([CASTLING.formatUci("O-O"), CASTLING.formatUci("O-O", { chess960: true })]).toEqual([
      "e1g1",
      "e1h1",
    ]);
  });

  test("is told from a king's step to the same square", () => {
    const position = Position.fromFen("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    expect(position.formatUci("O-O")).toBe("f1h1");
    expect(["f1g1", "f1h1"].map((uci) => position.formatSan(uci))).toEqual(["Kg1", "O-O"]);
  });

  test("is illegal when the rook was shielding the king's new square", () => {
    expect(Position.fromFen("4k3/8/8/8/8/8/8/rR2K3 w B - 0 1").isLegal("O-O-O")).toBe(false);
  });
});
