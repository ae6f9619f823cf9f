import { version } from "../../package.json";
import type { Text } from "../table";
import { BOARD_SYMBOLS } from "./board-symbols";
import boardStyle from "./boards.css";
import { Html, html } from "./html";
import pageStyle from "./page.css";
import { passage } from "./parts";

/** The page has no script and loads nothing, and a browser holds it to that. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** The whole file. `remarks` stand above the articles. */
export function formatPage(command: string, remarks: Text, articles: Html[]): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>plywise ${command}</title>
<style>${new Html(pageStyle + boardStyle)}</style>
</head>
<body>
${BOARD_SYMBOLS}
<header>plywise ${command}</header>
<main>
${passage(remarks)}${articles}</main>
<footer>Made by Plywise ${version}.</footer>
</body>
</html>
`.markup;
}
