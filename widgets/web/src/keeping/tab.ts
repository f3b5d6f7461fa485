// What a reader has made on a page, kept through a link, Back or a reload until the tab is closed.
import { tried } from "../cause";
import { siteRoot } from "../root";

export class TabItem {
  readonly #key: string;

  constructor(kind: string, passage: string) {
    this.#key = `stecq.${kind}:${siteRoot.pathname}:${passage}`;
  }

  read(): string | null {
    return tried(() => sessionStorage.getItem(this.#key)) ?? null;
  }

  /** Null removes it. Gives false if the text could not be kept. */
  write(text: string | null): boolean {
    try {
      if (text === null) sessionStorage.removeItem(this.#key);
      else sessionStorage.setItem(this.#key, text);
      return true;
    } catch {
      return text === null;
    }
  }
}
