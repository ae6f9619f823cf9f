// For the other Plywise packages, which pin this one exactly. No public API.
export * from "../assembly/layout";
export {
  checkArray,
  checkChoice,
  checkFlag,
  checkInteger,
  checkObject,
  checkString,
  invalidArgument,
} from "./arguments";
export { toBitboard } from "./bitboard";
export { drawDiagram } from "./diagram";
export { printable, quote } from "./error";
export {
  guardKernel,
  instantiateKernel,
  type KernelBinary,
  type KernelExports,
  lazy,
} from "./kernel-loader";
export { colorIndex, pieceFromIndices, roleIndex } from "./piece";
export { aborted, checkCallback, checkSignal, giveWay, stopIfAborted } from "./stopping";
export {
  checkFormat,
  checkParsed,
  describeIssue,
  encodingOf,
  parseJson,
  type Refuse,
} from "./stored";
