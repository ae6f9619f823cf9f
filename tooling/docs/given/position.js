import { Position } from "@plywise/movegen";

export const position = Position.fromFen("6k1/pp3pp1/3q4/6N1/8/8/PPP3P1/1K5R w - - 0 1");
