/**
 * Lines and tables as data, their form on a terminal, and the types that all reports share.
 *
 * @packageDocumentation
 */
export type { OneOrMany } from "../answers";
export type { PageOptions } from "../page/page";
export type { Cell, Table, Text } from "./table";
export { formatText } from "./terminal";
export { counted, formatNumber, numberedMove } from "./wording";
