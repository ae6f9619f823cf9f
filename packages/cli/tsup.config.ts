import { library } from "../../tooling/tsup-preset";

export default library(["src/main.ts"], {
  format: ["esm"],
  dts: false,
  loader: { ".css": "text" },
});
