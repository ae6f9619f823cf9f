// What the search asks of JavaScript.

/** Asked every so many nodes. */
export declare function shouldStop(): bool;

/** Says that the candidates' lines are ready. The answer is whether to go deeper. */
export declare function depthFinished(depth: i32): bool;
