import type { Options } from "tsup";

/** How every library is built: ESM, CJS and types, with entries that share their modules. */
export function library(entry: string[], overrides: Options = {}): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2022",
    dts: true,
    splitting: true,
    shims: true,
    clean: true,
    removeNodeProtocol: false,
    ...overrides,
  };
}
