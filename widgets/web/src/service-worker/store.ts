/** One deployment's cache. Nothing enters it that is not whole and of this deployment. */
import { FetchError, startFetch } from "../fetching";

declare const self: ServiceWorkerGlobalScope;

/** Written at the head of sw.js by stecq_site/assets/offline.py. */
declare const SITE: {
  /** Changes whenever any file does. */
  version: string;
  /** Changes with scripts, styles and rules. Every page names the build that it needs. */
  build: string;
  /** Each file's size and the start of its SHA-256, by path. A page's path is its folder. */
  files: Record<string, [bytes: number, digest: string]>;
  /** What any game may ask for, whether or not it has yet. */
  forPlay: string[];
};

const root = self.registration.scope;
// Several copies of the site may share a host, and with it one set of caches.
const family = `stecq ${root} `;
const cacheName = family + SITE.version;
const files = new Map(Object.entries(SITE.files));

export const { build, forPlay } = SITE;
export const allPaths = [...files.keys()];
export const urlOf = (path: string): string => root + path;
export const isPage = (path: string): boolean => /(^|\/|\.html)$/.test(path);
export const sizeOf = (paths: Iterable<string>): number =>
  [...paths].reduce((sum, path) => sum + (files.get(path)?.[0] ?? 0), 0);

/** The path of one of this deployment's files, or nothing for any other address. */
export function pathOf(url: string): string | undefined {
  if (!url.startsWith(root)) return undefined;
  const path = url.slice(root.length).replace(/[?#].*/s, "").replace(/(^|\/)index\.html$/, "$1");
  return files.has(path) ? path : undefined;
}

export function recall(path: string): Promise<Response | undefined> {
  return caches.match(urlOf(path), { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** A file that only an earlier deployment had, for a page of that deployment which is still open. */
export async function recallReplaced(url: string): Promise<Response | undefined> {
  return caches.match(url, { ignoreVary: true }).catch(() => undefined);
}

export async function pathsIn(name = cacheName): Promise<string[]> {
  const requests = await (await caches.open(name)).keys();
  return requests.map(({ url }) => url.slice(root.length));
}

export async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
}

async function isExact(path: string, content: ArrayBuffer): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(files.get(path)?.[1] ?? "none");
}

/** Some hosts add to every page, so a page need only be whole and name this build. */
function isOurPage(path: string, content: ArrayBuffer): boolean {
  const text = isPage(path) ? new TextDecoder().decode(content) : "";
  return text.includes(build) && text.includes("</html>");
}

/** Stores a response if it is this deployment's file, and says whether it was. */
export async function store(path: string, response: Response, exact = false): Promise<boolean> {
  if (response.status !== 200) return false;
  const content = await response.clone().arrayBuffer();
  if (!(await isExact(path, content)) && (exact || !isOurPage(path, content))) return false;
  // A browser refuses to show a stored page that came by a redirection.
  const kept = response.redirected ? new Response(content, response) : response;
  await (await caches.open(cacheName)).put(urlOf(path), kept);
  return true;
}

/** Such a failure concerns one file, and the others may still be had. */
const isHostsFault = (error: unknown) => error instanceof FetchError && !["stalled", "connection"].includes(error.kind);

async function obtain(path: string): Promise<void> {
  const older = await caches.match(urlOf(path), { ignoreVary: true });
  if (older && (await store(path, older, true))) return;
  // The browser's own cache usually has the file already, but may have a stale one.
  for (const cache of ["force-cache", "reload"] as const) {
    const { response, bytes } = startFetch(urlOf(path), { cache });
    await bytes.catch((error: FetchError) => {
      if (cache === "reload" || !isHostsFault(error)) throw error;
    });
    if (await store(path, await response, cache === "force-cache")) return;
  }
  throw new FetchError(urlOf(path), "altered");
}

const underWay = new Map<string, Promise<void>>();
const FETCHES_AT_ONCE = 4;

/** Fetches and stores whichever of the paths are not stored yet. Rejects if any cannot be. */
export async function keep(paths: Iterable<string>, onEach?: (path: string) => void) {
  const stored = new Set(await pathsIn());
  const missing = [...new Set(paths)].filter((path) => !stored.has(path)).values();
  const failures: unknown[] = [];
  const work = async () => {
    for (const path of missing) {
      if (!underWay.has(path)) underWay.set(path, obtainOnce(path));
      await underWay.get(path)?.then(() => onEach?.(path), (error) => failures.push(error));
      if (!failures.every(isHostsFault)) return;
    }
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
  if (failures.length) throw failures.find((error) => !isHostsFault(error)) ?? failures[0];
}

async function obtainOnce(path: string): Promise<void> {
  try {
    if (!(await recall(path))) await obtain(path);
  } finally {
    underWay.delete(path);
  }
}

/** Stored beside the files of a reader who has saved them all, so that an update does likewise. */
export const SAVED_WHOLE = ".saved-whole";

export async function keepEverything(onEach?: (path: string) => void): Promise<void> {
  await keep(allPaths, onEach);
  await (await caches.open(cacheName)).put(urlOf(SAVED_WHOLE), new Response());
}
