/**
 * The service worker. Each deployment has its own cache, filled before it takes over, so that a
 * reader without a connection has either the whole of the old one or the whole of the new.
 */
import type { PageMessage, Saved, Usage } from "../offline/protocol";
import * as site from "./store";
import { unsavedPage } from "./unsaved";

declare const self: ServiceWorkerGlobalScope;

/** How long a page that is on the device waits for a fresher copy. */
const PATIENCE_MS = 3000;

const after = <T>(ms: number, value: T) => new Promise<T>((go) => setTimeout(go, ms, value));

function pathsFor({ urls, played }: Usage): string[] {
  return [...urls.flatMap((url) => site.pathOf(url) ?? []), ...(played ? site.forPlay : [])];
}

/** What the open pages fetched before there was a service worker to see it. */
async function inUse(): Promise<string[]> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter((page) => site.pathOf(page.url) !== undefined);
  const usages = ours.map((page) => {
    const { port1, port2 } = new MessageChannel();
    page.postMessage("usage", [port2]);
    const answer = new Promise<Usage>((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Usage>) => resolve(data);
    });
    return Promise.race([answer, after(PATIENCE_MS, { urls: [page.url], played: false })]);
  });
  return (await Promise.all(usages)).flatMap(pathsFor);
}

/** A path without the hashes that change from one deployment to the next. server.py knows them too. */
const role = (path: string) => path.replace(/[-.]([0-9A-Z]{8}|[0-9a-f]{8,12})(?=[./])/g, "");

/** This deployment's files that stand for those of an earlier one. */
function counterparts(had: string[]): string[] {
  const roles = new Set(had.map(role));
  const played = had.some((path) => path.endsWith(".wasm"));
  return [...site.allPaths.filter((path) => roles.has(role(path))), ...(played ? site.forPlay : [])];
}

async function install(): Promise<void> {
  const older = await site.olderCaches();
  const had = (await Promise.all(older.map((name) => site.pathsIn(name)))).flat();
  if (had.includes(site.SAVED_WHOLE)) await site.keepEverything();
  else await site.keep([...counterparts(had), ...(await inUse())]);
  await site.keep(await inUse()); // The reader has gone on meanwhile.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all((await site.olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(event: FetchEvent, path: string): Promise<Response> {
  const kept = await site.recall(path);
  // A hashed name never changes its content, and an older card face does no harm. The rest, pages
  // above all, are asked for afresh, so that an update is seen at once.
  if (kept && (role(path) !== path || path.startsWith("assets/cards/"))) return kept;
  const fresh = fetch(event.request).then((response) => {
    if (!kept) event.waitUntil(site.store(path, response.clone()).catch(() => false));
    return response;
  });
  if (kept) {
    const sound = fresh.then((response) => (response.status < 500 ? response : kept));
    return Promise.race([sound.catch(() => kept), after(PATIENCE_MS, kept)]);
  }
  return event.request.mode === "navigate" ? fresh.catch(unsavedPage) : fresh;
}

async function measure(): Promise<Saved> {
  const [bytes, totalBytes] = [site.sizeOf(await site.pathsIn()), site.sizeOf(site.allPaths)];
  return { build: site.build, bytes, totalBytes, finished: true };
}

async function saveEverything(answer: (saved: Saved) => void): Promise<void> {
  const progress = { ...(await measure()), finished: false };
  try {
    await site.keepEverything((path) => {
      progress.bytes += site.sizeOf([path]);
      answer(progress);
    });
    answer(await measure());
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    answer({ ...progress, finished: true, error: full ? "storage" : "connection" });
  }
}

async function hear(message: PageMessage, answer: (saved: Saved) => void): Promise<void> {
  if (message.kind === "measure") answer(await measure());
  else if (message.kind === "save") await saveEverything(answer);
  // What cannot be kept now will be asked for again on the next visit.
  else await site.keep(pathsFor(message)).catch(() => {});
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  event.waitUntil(hear(event.data as PageMessage, (saved) => event.ports[0]?.postMessage(saved)));
});
self.addEventListener("fetch", (event) => {
  const path = site.pathOf(event.request.url);
  if (path !== undefined && event.request.method === "GET") event.respondWith(respond(event, path));
});
