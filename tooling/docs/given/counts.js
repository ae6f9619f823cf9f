import { countNotations, fromFiles } from "@plywise/san-rarity/node";

export const counts = await countNotations(fromFiles("games.pgn"));
