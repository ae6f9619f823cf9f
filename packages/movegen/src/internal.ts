// For the other Plywise packages, whose kernels share this one's layouts. No public API.
export * from "../assembly/layout";
export { copyPackedBoard, type PackedBoard } from "./kernel";
export { moveFromCode } from "./move";
export { formatNotation, parseNotation } from "./notation";
export { checkPosition, moveCodeOf, moveIn, packedBoardOf, positionOf } from "./position";
export { moveError } from "./resolve-move";
