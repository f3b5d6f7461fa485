/** The worker's fetching. Every failure ends in an error that can be shown to the reader. */
import { causeOfStatus, FetchError, STALL_MS, startFetch, type Transfer } from "../fetching";
import type { Report } from "./protocol";

export const tell = (report: Report): void => postMessage(report);

/** The worker's own script is in assets/. */
export const address = (path: string): string => new URL(path, location.href).href;

export function download(path: string, onBytes?: (count: number) => void): Transfer {
  // The text, its type and its cards come first.
  const transfer = startFetch(address(path), { priority: "low" }, onBytes);
  transfer.size.then(() => tell({ kind: "fetched", url: address(path) }), () => undefined);
  return transfer;
}

/** For an import, which cannot await. The time spent here is not the call's own. */
export function downloadNow(path: string): Uint8Array | FetchError {
  const url = address(path);
  tell({ kind: "waiting" });
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.timeout = STALL_MS;
    request.send();
    if (request.status !== 200) return new FetchError(url, causeOfStatus(request.status));
    tell({ kind: "fetched", url });
    return new Uint8Array(request.response as ArrayBuffer);
  } catch (error) {
    return new FetchError(url, (error as Error).name === "TimeoutError" ? "stalled" : "connection");
  } finally {
    tell({ kind: "running" });
  }
}
