// For the other Plywise packages, whose kernels share this one's layouts. No public API.
export * from "../assembly/layout";
export { copyPackedBoard, type PackedBoard } from "./kernel";
export { moveFromCode } from "./move";
export { formatNotation, parseNotation } from "./notation";
export { positionOf } from "./position";
export { checkPosition, packedBoardOf } from "./position-board";
export { moveCodeOf, moveError, moveIn } from "./resolve-move";
