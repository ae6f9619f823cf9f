// How often each quiet move has refuted a position: anywhere, and in reply to the last move.
import { Move, roleOf, targetOf } from "@plywise/movegen/assembly/move";
import { Node } from "./node";

/** No count grows beyond this, in either direction. */
const CEILING = 8192;

const BY_SQUARES_BYTES = 2 * 64 * 64 * 2;
const BY_SQUARES = memory.data(BY_SQUARES_BYTES, 16);

/** A colour, a role and a target. */
const ARRIVALS = 2 * 6 * 64;
const ROW_BYTES = 6 * 64 * 2;
const AS_REPLY = memory.data(ARRIVALS * ROW_BYTES, 16);

export function clearHistory(): void {
  memory.fill(BY_SQUARES, 0, BY_SQUARES_BYTES);
  memory.fill(AS_REPLY, 0, ARRIVALS * ROW_BYTES);
}

function arrivalOf(move: Move): i32 {
  return (roleOf(move) << 6) | targetOf(move);
}

function bySquares(node: Node, move: Move): usize {
  return BY_SQUARES + (((node.board.turn << 12) | (move & 0xfff)) << 1);
}

function asReply(node: Node, move: Move): usize {
  const row = (arrivalOf(node.lastMove) << 1) | node.board.turn;
  return AS_REPLY + row * ROW_BYTES + (arrivalOf(move) << 1);
}

export function historyOf(node: Node, move: Move): i32 {
  return <i32>load<i16>(bySquares(node, move)) + <i32>load<i16>(asReply(node, move));
}

function nudge(address: usize, bonus: i32): void {
  const old = <i32>load<i16>(address);
  store<i16>(address, old + bonus - (old * abs(bonus)) / CEILING);
}

export function addHistory(node: Node, move: Move, bonus: i32): void {
  nudge(bySquares(node, move), bonus);
  nudge(asReply(node, move), bonus);
}
