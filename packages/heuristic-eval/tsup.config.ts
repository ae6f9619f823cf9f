import { library } from "../../tooling/tsup-preset";

export default library(["src/index.ts", "src/node.ts", "src/thread.ts"], {
  dts: { entry: ["src/index.ts", "src/node.ts"] },
});
