import { checkCitedWording } from "../cite/wording";
import { loadScript } from "../scripts";

let pending = false;

/** Once for each page, however many buttons it has. */
function pageChanged(): void {
  if (pending) return;
  pending = true;
  setTimeout(() => {
    pending = false;
    checkCitedWording();
    // Instant navigation changes the page's tags without the load that Zotero waits for.
    document.dispatchEvent(new Event("ZoteroItemUpdated", { bubbles: true, cancelable: true }));
  });
}

/** The Cite button of a passage, an entry or a work. */
class StecqCite extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () => void this.open());
  }

  connectedCallback(): void {
    pageChanged();
  }

  disconnectedCallback(): void {
    pageChanged();
  }

  private async open(): Promise<void> {
    const id = this.getAttribute("cites") ?? "";
    const name = this.getAttribute("name") ?? id;
    const { openDialog } = await loadScript("cite/dialog", () => import("../cite/dialog"));
    if (!this.isConnected) return;
    openDialog({ id, name, file: this.getAttribute("file") ?? "", link: this.link(id) });
  }

  private link(id: string): string | undefined {
    const fingerprint = this.getAttribute("fingerprint");
    if (!fingerprint) return undefined;
    const anchor = id.includes(".") ? `#${id}` : "";
    return new URL(`?text=${fingerprint}${anchor}`, location.href).href;
  }
}

customElements.define("stecq-cite", StecqCite);
