import {
  checkedOnUse,
  checkOptions,
  checkString,
  type OptionChecks,
} from "@plywise/core/internal/checks";
import { version } from "../../package.json";
import { type Content, Html, html } from "../html";
import type { Text } from "../text/table";
import { pieceSymbols } from "./diagram";
import style from "./page.css";
import { passage } from "./parts";

/** The page has no script and loads nothing, and a browser holds it to that. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** What every page takes. */
export interface PageOptions {
  /** The window's title, and the page's first line. By default the command that makes such a page. */
  title?: string;
  /** Lines and tables that stand above the results. */
  remarks?: Text;
}

export const PAGE_OPTIONS: OptionChecks<PageOptions> = {
  title: checkString,
  remarks: checkedOnUse,
};

/** The whole file, around the articles of its answers. */
export function pageOf(command: string, articles: Content, options: PageOptions): string {
  const { title = `plywise ${command}`, remarks } = checkOptions(options, PAGE_OPTIONS);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Html(style)}</style>
</head>
<body>
${pieceSymbols()}
<header>${title}</header>
<main>
${passage(remarks)}${articles}</main>
<footer>Made by Plywise ${version}.</footer>
</body>
</html>
`.markup;
}
