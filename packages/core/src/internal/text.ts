// Users' text from files and in messages, and boards as text, for the other Plywise packages. No public API.
export { counted } from "../counted";
export { decodeText, encodingOf } from "../decode";
export { drawDiagram } from "../diagram";
export { messageOf, printable, quote, withPlace } from "../error";
export { SIDE_NAMES } from "../piece";
