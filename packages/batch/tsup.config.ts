import { library } from "../../tooling/tsup-preset";

export default library(["src/index.ts", "src/node.ts", "src/thread.ts"], {
  // Only the ESM build is split: splitting the other would turn `import()` of a task into `require`.
  splitting: undefined,
  dts: { entry: ["src/index.ts", "src/node.ts"] },
});
