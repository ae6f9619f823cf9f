/**
 * The rules of chess and Chess960: positions, games, FEN, EPD, SAN, UCI moves and perft.
 *
 * @packageDocumentation
 */
export {
  type Color,
  isPlywiseError,
  type Piece,
  PlywiseError,
  type Role,
  type Square,
} from "@plywise/core";
export { type Epd, type EpdLine, formatEpd, parseEpd, parseEpdLines } from "./epd";
export {
  type FormatFenOptions,
  formatFen,
  INITIAL_FEN,
  type ParseFenOptions,
  parseFen,
} from "./fen";
export {
  type ClaimableDraw,
  Game,
  type Outcome,
  type OutcomeOptions,
  type OutcomeReason,
  type PlayedMove,
} from "./game";
export type { CastlingSide, Move, MoveInput, MoveSquares, PromotionRole } from "./move";
export { type PerftBranch, perft, perftDivide } from "./perft";
export {
  checkPerftCase,
  type PerftCase,
  type PerftCheck,
  type PerftLimits,
  parsePerftSuite,
} from "./perft-suite";
export type { Pieces } from "./placement";
export { type FormatUciOptions, type Pin, Position } from "./position";
export type { Setup, SetupFault } from "./setup";
