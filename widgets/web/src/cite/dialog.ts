// The Cite dialog. This module, the styles and the processor are fetched when it first opens.
import { causeOf } from "../cause";
import { Dialog } from "../dialog";
import { download } from "../download";
import { fetchBytes, fetchJson, FetchError, watched } from "../fetching";
import { make, makeButton } from "../make";
import { siteRoot } from "../root";
import type { Format, Item, Style } from "./types";

interface Download {
  label: string;
  name: string;
  type: string;
  text: string;
}

interface Citable {
  item: Item;
  downloads: Download[];
}

export interface Cited {
  id: string;
  name: string;
  /** The file under `cite/` that holds its record. */
  file: string;
  /** Its address on this copy of the site. Works have none. */
  link?: string;
}

type Reference = Record<Format, string>;
type LabelledStyle = Style & { label: string };

/** A plain script, because `stecq cite` runs the same file. Fetching it first shows up a stall. */
async function loadProcessor(): Promise<void> {
  if ("stecqReferences" in globalThis) return;
  const src = new URL("assets/cite/processor.js", siteRoot).href;
  await fetchBytes(src);
  const script = make("script", { src });
  await watched(src, new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror }))));
}

async function copy({ text, html }: Reference): Promise<void> {
  if (!("ClipboardItem" in globalThis)) return navigator.clipboard.writeText(text);
  // With the HTML, a word processor keeps the italics.
  const data = {
    "text/plain": new Blob([text], { type: "text/plain" }),
    "text/html": new Blob([html], { type: "text/html" }),
  };
  return navigator.clipboard.write([new ClipboardItem(data)]);
}

function row(label: string, ...content: Node[]): HTMLElement {
  return make("div", {}, make("dt", {}, label), make("dd", {}, ...content));
}

function copyRow(dialog: Dialog, label: string, reference: Reference, html = reference.html) {
  const shown = make("p", { "data-format": label.toLowerCase() });
  shown.innerHTML = html;
  const select = () => {
    getSelection()?.selectAllChildren(shown);
    dialog.say("The browser would not copy it. It is selected for you to copy.");
  };
  const action = () => copy(reference).then(() => dialog.say(`${label} copied.`), select);
  return row(label, shown, makeButton("Copy", action, { "aria-label": `Copy ${label}` }));
}

function downloadRow(downloads: Download[]): HTMLElement {
  const buttons = downloads.map(({ label, name, type, text }) => makeButton(label, () => download(name, text, type)));
  return row("Download", make("div", { class: "cite-files" }, ...buttons));
}

function smallPrint(item: Item, link?: string): HTMLElement {
  const sentences = [
    link && !item.URL && "This copy has no public address: the citations give none, and the link is to this copy. ",
    link && "The link carries the text’s fingerprint: if the wording changes, its reader is told. ",
    "Set by citeproc-js, © Frank Bennett, which implements the ",
  ];
  const language = make("a", { href: "https://citationstyles.org/" }, "Citation Style Language");
  return make("p", { class: "cite-help" }, sentences.filter(Boolean).join(""), language, ".");
}

async function fill(dialog: Dialog, cited: Cited): Promise<void> {
  const file = new URL(`cite/${cited.file}.json`, siteRoot);
  const [records, styles] = await Promise.all([
    fetchJson<Record<string, Citable>>(file),
    fetchJson<LabelledStyle[]>(new URL("cite/styles.json", siteRoot)),
    loadProcessor(),
  ]);
  const citable = records[cited.id];
  if (!citable) throw new FetchError(file, "missing");
  const { item, downloads } = citable;

  const rows = styles.map((style) => {
    const set = (format: Format) => stecqReferences([item], style, format).join("");
    return copyRow(dialog, style.label, { text: set("text"), html: set("html") });
  });
  if (cited.link) {
    const address = typeof item.URL === "string" ? item.URL : cited.link;
    const escaped = (text: string) => make("span", {}, text).innerHTML;
    // An address that is not public is not for citing, so only its permanent part is shown.
    const shown = item.URL ? address : address.replace(siteRoot.href, "…/");
    rows.push(copyRow(dialog, "Link", { text: address, html: escaped(address) }, escaped(shown)));
  }
  dialog.body.append(make("dl", {}, ...rows, downloadRow(downloads)), smallPrint(item, cited.link));
}

async function load(dialog: Dialog, cited: Cited): Promise<void> {
  dialog.body.replaceChildren();
  dialog.say("Setting the citations…");
  try {
    await fill(dialog, cited);
    dialog.say("");
  } catch (error) {
    dialog.fail(`The citations could not be loaded: ${causeOf(error)}`);
    const replaced = error instanceof FetchError && error.kind === "missing";
    dialog.body.append(replaced ? makeButton("Reload", () => location.reload()) : makeButton("Try again", () => load(dialog, cited)));
  }
}

export function openDialog(cited: Cited): void {
  if (document.querySelector(".cite-dialog")) return;
  const dialog = new Dialog(`Cite ${cited.name}`);
  dialog.element.classList.add("cite-dialog");
  void load(dialog, cited);
}
