/** Makes the address say what the page shows, before any link is resolved against it. */
import { withoutStop } from "../punctuation";

/** Left in the address, a citation's fingerprint would be taken for that of the next passage linked to. */
export function setCitationAside(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has("text")) return;
  document.documentElement.dataset.citedLink = url.href; // For cite/wording.ts.
  url.searchParams.delete("text");
  history.replaceState(history.state, "", url);
}

export function followWithoutStop(): void {
  const id = location.hash.slice(1);
  const meant = withoutStop(id);
  if (!document.getElementById(id) && document.getElementById(meant)) location.replace(`#${meant}`);
}

export function leaveMissingPage(): void {
  const url = new URL(location.href);
  url.pathname = withoutStop(url.pathname);
  if (url.pathname !== location.pathname) location.replace(url);
}
