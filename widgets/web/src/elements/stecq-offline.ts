/** <stecq-offline>: a button that saves the whole site on the device. */
import { make, makeButton } from "../make";
import { ask, serviceWorker, workers } from "../offline/client";
import type { Saved } from "../offline/protocol";

const NOTHING_SAVED = "Nothing could be saved. Check the connection, and that this site may store data.";

const isWhole = (saved: Saved) => saved.bytes === saved.totalBytes;

class OfflineButton extends HTMLElement {
  #button = makeButton("Save for offline use", () => this.#save());
  #meter = make("progress", { hidden: "", "aria-label": "Saved so far" });
  #status = make("span", { "aria-live": "polite" });

  connectedCallback(): void {
    if (!workers) return;
    this.replaceChildren(this.#button, this.#meter, this.#status);
    if (!workers.controller) return;
    void ask(workers.controller, { kind: "measure" }).then((saved) => {
      if (isWhole(saved)) this.#finish(saved);
    });
  }

  async #save(): Promise<void> {
    if (this.dataset.state === "saving") return;
    this.#show("saving", "Saving…");
    try {
      const saved = await ask(await serviceWorker(), { kind: "save" }, ({ bytes, totalBytes }) => {
        this.#meter.value = bytes / totalBytes;
      });
      this.#finish(saved);
      // Otherwise a browser that is short of space may throw the copy away.
      if (isWhole(saved)) void navigator.storage?.persist?.();
    } catch {
      this.#show("failed", NOTHING_SAVED);
    }
  }

  #finish(saved: Saved): void {
    const size = `${Math.ceil(saved.totalBytes / 1e6)} MB`;
    if (isWhole(saved)) this.#show("saved", `Every page and game is on this device (${size}).`);
    else this.#show("failed", `${saved.error ?? "Not everything is saved."} Try again to save the rest.`);
  }

  #show(state: "saving" | "saved" | "failed", text: string): void {
    this.dataset.state = state;
    this.#meter.hidden = state !== "saving";
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    this.#button.setAttribute("aria-disabled", String(state === "saving"));
    this.#status.textContent = text;
  }
}

customElements.define("stecq-offline", OfflineButton);
