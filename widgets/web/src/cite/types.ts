/** A record in CSL-JSON. */
export interface Item {
  id: string;
  type: string;
  [variable: string]: unknown;
}

/** A CSL style with the locales that it asks for, as `stecq_edition.citations.styles` packs it. */
export interface Style {
  name: string;
  xml: string;
  locales: Record<string, string>;
}

export type Format = "text" | "html";

/** An XML element as citeproc-js holds it. */
export interface XmlNode {
  name: string;
  attrs: Record<string, string | undefined>;
  children: (XmlNode | string)[];
}

declare global {
  /** Set by `assets/cite/processor.js`. */
  var stecqReferences: (items: Item[], style: Style, format: Format) => string[];
}
