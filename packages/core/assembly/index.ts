export { between, lineThrough, pawnAttacks, pieceAttacks } from "./attacks";
export { layoutVersion } from "./version";
