import { parseGames } from "@plywise/pgn";

const games = parseGames("1. e4 e5 2. Qh5 Nc6 3. Bc4 (3. Qxe5+ Nxe5) Nf6 4. Qxf7# 1-0");

export const game = /** @type {import("@plywise/pgn").PgnGame} */ (games[0]);
