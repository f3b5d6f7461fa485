// A figure of "Her, solved". Its form is all its state: Python draws it again from the fields.
import { causeOf } from "../cause";
import { Idiomorph } from "idiomorph";
import { python } from "../python/client";
import { Status } from "../table/status";

interface Drawing {
  html: string;
  say: string;
}

const LAB = "stecq_lab.her";
const HER = { games: ["her"] };
/** A dragged slider is spoken of once it has come to rest. */
const QUIET_MS = 300;

class StecqSolved extends HTMLElement {
  #connection = new AbortController();
  #status!: Status;
  #form!: HTMLFormElement;
  #view!: HTMLFieldSetElement;
  /** The buttons pressed and not yet answered. An empty one stands for changed fields. */
  #waiting: string[] = [];
  #working = false;
  #speech?: number;

  connectedCallback(): void {
    const view = this.querySelector("fieldset");
    if (!view?.form) return;
    [this.#view, this.#form] = [view, view.form];
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#status = new Status(this, signal);
    this.#form.addEventListener("input", () => this.#ask(""), { signal });
    this.#form.addEventListener("submit", (event) => this.#submit(event), { signal });
    // Enter on a card or a slider would press the form's first button.
    this.#form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
    }, { signal });
    view.disabled = false;
    python.call(`${LAB}:prepare`, {}, HER).then(
      () => (this.dataset.engine = "ready"),
      (error: unknown) => this.#fail(error),
    );
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    this.#waiting = [];
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    this.#ask(event.submitter?.getAttribute("value") ?? "");
  }

  #ask(act: string): void {
    if (python.status.state !== "ready") this.#status.keepClick();
    if (act || this.#waiting.at(-1) !== "") this.#waiting.push(act);
    if (!this.#working) void this.#work();
  }

  async #work(): Promise<void> {
    this.#working = true;
    this.dataset.busy = "";
    for (let act; (act = this.#waiting.shift()) !== undefined; ) {
      const request = { figure: this.getAttribute("figure"), fields: this.#fields(act) };
      await python.call<Drawing>(`${LAB}:draw`, request, HER).then(
        (drawing) => this.#draw(drawing),
        (error: unknown) => this.#fail(error),
      );
    }
    delete this.dataset.busy;
    this.#working = false;
  }

  #fields(act: string): Record<string, string[]> {
    const fields: Record<string, string[]> = { act: [act] };
    new FormData(this.#form).forEach((value, name) => {
      if (typeof value === "string") (fields[name] ??= []).push(value);
    });
    return fields;
  }

  #draw({ html, say }: Drawing): void {
    // If the reader has moved a control since the question was put, the answer must not undo it.
    const overtaken = this.#waiting.includes("");
    const isReaders = (name: string, element: Element) =>
      (name === "value" || name === "checked") && element.matches("input:not([type=hidden])");
    void Idiomorph.morph(this.#view, html, {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated: (name, element) => !(overtaken && isReaders(name, element)) },
    });
    this.#status.clear();
    clearTimeout(this.#speech);
    this.#speech = window.setTimeout(() => this.#status.announce(say), QUIET_MS);
  }

  #fail(error: unknown): void {
    this.#status.show(`The figure could not be drawn. ${causeOf(error)}`);
  }
}

customElements.define("stecq-solved", StecqSolved);
