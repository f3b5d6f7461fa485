/** What a page and the service worker say to each other. Answers go back through a port. */

/** The files that a page has used, and whether it has run Python. */
export interface Usage {
  urls: string[];
  played: boolean;
  /** Absent if the page does not answer, or is too old to say. */
  build?: string;
}

export type PageMessage = ({ kind: "keep" } & Usage) | { kind: "save" } | { kind: "measure" };

/** How much of the site is on the device. `error`, for the reader, ends a save that did not finish. */
export interface Saved {
  build: string;
  bytes: number;
  totalBytes: number;
  finished: boolean;
  error?: string;
}
