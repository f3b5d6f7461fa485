/** The line at the foot of the window that tells of a file that did not come, and offers the remedy. */
import { FetchError } from "./fetching";
import { make, makeButton } from "./make";

/** Shows a notice in place of any other, and gives it. */
function show(reason: string, remedy: string, action: () => void): HTMLElement {
  document.querySelector(".reload-notice")?.remove();
  const notice = make("p", { class: "reload-notice", role: "alert" }, reason);
  const act = () => {
    notice.remove();
    action();
  };
  notice.append(makeButton(remedy, act), makeButton("Later", () => notice.remove()));
  // Nothing outside a modal dialog can be pressed. A page that stalled in its head has no body.
  (document.querySelector("dialog:modal") ?? document.body ?? document.documentElement).append(notice);
  return notice;
}

export function offerReload(reason: string): HTMLElement {
  return show(reason, "Reload", () => location.reload());
}

/** One notice serves all that has failed, even in another bundle, so an event carries the retry. */
const RETRY = "stecq-retry";

export const retryFailed = (): void => void dispatchEvent(new Event(RETRY));

export function onRetry(retry: () => void, options?: AddEventListenerOptions): void {
  addEventListener(RETRY, retry, options);
}

/** A file that has left the site will not come by asking again: the page must be renewed. */
export function offerRetry(error: Error): HTMLElement {
  if (error instanceof FetchError && error.kind === "missing") return offerReload(error.message);
  return show(error.message, "Try again", retryFailed);
}
