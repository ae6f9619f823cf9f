// What the tokenizer asks of JavaScript, which owns the wording of errors and the reading of FEN.
// An ordinary game needs none of it. `src/scanner.ts` supplies these imports.

export declare function reportFault(fault: i32, start: usize, end: usize): void;

/** `failure` is `resolveNotation`'s. The position before the move is at `packedAddress`. */
export declare function reportBadMove(failure: i32, token: usize, isInVariation: bool): void;

/** Judges a Variant and a FEN tag, either of which may be 0. Leaves the start at `packedAddress`. */
export declare function setUp(variant: usize, fen: usize): i32;
