import { library } from "../../tooling/tsup-preset";

export default library(["src/index.ts", "src/internal.ts", "src/internal-node.ts"]);
