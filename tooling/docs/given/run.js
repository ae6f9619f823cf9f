import { simulate } from "@plywise/random-sim";

export const run = await simulate({ games: 10_000, seed: 1 });
