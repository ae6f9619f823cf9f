import type { Position } from "@plywise/movegen";

/** One of the lab's four pages. It owns the board and the worker while it is shown. */
export interface Activity {
  enter(): unknown;
  /** For one in which the user moves pieces. */
  controls?: {
    setUp(position: Position): unknown;
    restart(): unknown;
    undo(): unknown;
  };
}
