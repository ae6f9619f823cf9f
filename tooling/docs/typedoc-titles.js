// A typedoc plugin that names each guide by its heading. Otherwise half would be called README.
import { Converter } from "typedoc";

/**
 * @param {import("typedoc").Application} app
 * @returns {void}
 */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_context, document) => {
    const title = /^# (.+)/.exec(document.content[0]?.text ?? "")?.[1];
    if (title) document.name = title;
  });
}
