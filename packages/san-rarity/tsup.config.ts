import { library } from "../../tooling/tsup-preset";

export default library(["src/index.ts", "src/node.ts", "src/lichess.ts", "src/internal.ts"]);
