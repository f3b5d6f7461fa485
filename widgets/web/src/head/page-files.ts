/** Watches the files that a page cannot start without: itself, its styles and its first scripts. */
import { diagnose, FetchError, STALL_MS } from "../fetching";
import { offerReload } from "../notice";

type Needed = HTMLScriptElement | HTMLLinkElement;

const NEEDED = "script[src], link[rel=stylesheet]";

const urlOf = (file: Needed) => ("src" in file ? file.src : file.href);

export function watchPageFiles(): void {
  const page = location.href;
  const started = new AbortController();
  const settled = new Set<EventTarget | null>();
  let notice: HTMLElement | undefined;

  const hear = ({ type, target }: Event) => {
    settled.add(target);
    if (type !== "error" || !(target as Element).matches(NEEDED)) return;
    void diagnose(urlOf(target as Needed)).then((error) => offerReload(error.message));
  };
  for (const type of ["load", "error"]) document.addEventListener(type, hear, { capture: true, signal: started.signal });

  const watchdog = setTimeout(() => {
    const late = [...document.querySelectorAll<Needed>(NEEDED)].filter((file) => !settled.has(file));
    const sheet = late.find((file) => file instanceof HTMLLinkElement);
    // A browser paints nothing, not even the notice, while it awaits a sheet for the screen.
    if (sheet) Object.assign(sheet, { media: "not all", onload: () => (sheet.media = "all") });
    const culprit = sheet ?? (document.readyState === "loading" ? undefined : late[0]);
    notice = offerReload(new FetchError(culprit ? urlOf(culprit) : page, "stalled").message);
    document.body?.prepend(notice); // Without styles, the foot of the page is out of sight.
  }, STALL_MS);

  addEventListener("DOMContentLoaded", () => {
    started.abort();
    settled.clear();
    clearTimeout(watchdog);
    if (!document.querySelector('link[media="not all"]')) notice?.remove(); // They were only slow.
  });
}
