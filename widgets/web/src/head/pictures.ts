/** Watches the pictures, which are mostly cards. Until one comes, its name stands in for it. */
import { diagnose, FetchError, STALL_MS } from "../fetching";
import { offerRetry, onRetry } from "../notice";

/** A table reuses its pictures for other cards, so they are looked over rather than followed. */
const LOOK_EVERY_MS = 4000;

/** A picture far from the screen has not been asked for yet. */
function isAwaited(picture: HTMLImageElement): boolean {
  if (picture.complete) return false;
  const { top, bottom } = picture.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && (picture.checkVisibility?.() ?? true);
}

export function watchPictures(): void {
  const lacking = new Set<string>();
  let awaitedSince = new Map<string, number>();
  let notice: HTMLElement | undefined;

  const report = async (url: string, cause: () => FetchError | Promise<FetchError>) => {
    const first = !lacking.size;
    lacking.add(url);
    if (!first) return;
    const error = await cause();
    // Whatever else has failed matters more, and its remedy serves the pictures too.
    if (lacking.size && !document.querySelector(".reload-notice")) notice = offerRetry(error);
  };

  const hear = ({ type, target }: Event) => {
    if (!(target instanceof HTMLImageElement)) return;
    const url = target.src;
    if (type === "error") void report(url, () => diagnose(url));
    else if (lacking.delete(url) && !lacking.size) notice?.remove();
  };
  for (const type of ["load", "error"]) document.addEventListener(type, hear, true);

  setInterval(() => {
    const now = performance.now();
    const awaited = [...document.images].filter(isAwaited);
    awaitedSince = new Map(awaited.map(({ src }) => [src, awaitedSince.get(src) ?? now]));
    for (const [url, since] of awaitedSince) {
      if (now - since >= STALL_MS) void report(url, () => new FetchError(url, "stalled"));
    }
  }, LOOK_EVERY_MS);

  onRetry(() => {
    notice?.remove();
    for (const picture of document.images) {
      // Under its old address it would join the request that has stalled.
      if (lacking.has(picture.src)) picture.src = new URL(`?again=${Date.now()}`, picture.src).href;
    }
    lacking.clear();
  });
}
