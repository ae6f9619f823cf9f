import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const ENTRY = "\0entry";

/** The gzipped bytes of a Vite app that uses one export of an entry, or by default all. */
export async function gzippedSize(specifier: string, name?: string): Promise<number> {
  const imported = name ? `{ ${name} as used }` : "* as used";
  const result = await build({
    root: fileURLToPath(new URL(".", import.meta.url)),
    configFile: false,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input: ENTRY } },
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) =>
          id === ENTRY ? `import ${imported} from "${specifier}"; console.log(used);` : null,
      },
    ],
  });
  if (!("output" in result)) throw new Error("Vite made no single bundle");
  return result.output.reduce(
    (sum, file) => sum + gzipSync(file.type === "chunk" ? file.code : file.source).length,
    0,
  );
}
