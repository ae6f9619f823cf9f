import { LAYOUT_VERSION } from "./layout";

/** Every kernel exports this, and the loader compares it with its own. */
export function layoutVersion(): i32 {
  return LAYOUT_VERSION;
}
