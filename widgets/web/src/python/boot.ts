/** Starts Pyodide, fetching all its parts at once and reporting progress. */
import { loadPyodide, type PyodideAPI } from "pyodide";
import { address, download, joined, sizeOf, tell, unfetched } from "./downloads";
import { Library, unzipSolid } from "./library";
import type { Download, Runtime } from "./protocol";

/** The share of the progress bar that downloading fills. Starting the interpreter is the rest. */
const DOWNLOADING = 0.9;

function progressMeter(files: Download[]): (count: number) => void {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let [received, shown] = [0, 0];
  return (count) => {
    received += count;
    const progress = DOWNLOADING * Math.min(1, received / total);
    if (progress - shown >= 0.02) tell({ kind: "progress", progress: (shown = progress) });
  };
}

/** Streaming compilation insists on the right media type, which not every host sends. */
function asWasm(response: Response): Response {
  const headers = { "Content-Type": "application/wasm" };
  if (response.headers.get("Content-Type") === headers["Content-Type"]) return response;
  return new Response(response.body, { headers });
}

export async function boot(runtime: Runtime): Promise<{ pyodide: PyodideAPI; library: Library }> {
  const count = progressMeter([runtime.wasm, runtime.stdlib, runtime.lock, ...runtime.unpacked]);
  const fetchWhole = (file: Download) => {
    const { response, chunks } = download(file.path, count);
    const whole = chunks.then((content) => {
      if (sizeOf(content) !== file.bytes) throw unfetched(file.path);
      return content;
    });
    return { response, whole };
  };
  const script = import(address(runtime.script.path)).catch(() => {
    throw unfetched(runtime.script.path);
  });
  const wasm = fetchWhole(runtime.wasm);
  const stdlib = fetchWhole(runtime.stdlib);
  const lock = fetchWhole(runtime.lock);
  const modules = Promise.all(runtime.unpacked.map((file) => fetchWhole(file).whole.then(joined).then(unzipSolid)));

  let library!: Library;
  const start = async () => {
    const lockFileContents = new TextDecoder().decode(joined(await lock.whole));
    await script;
    // Pyodide fetches these two for itself, shows no progress, and hangs if either fails.
    const handed = new Map([
      [address(runtime.wasm.path), wasm.response.then(asWasm)],
      [address(runtime.stdlib.path), stdlib.response],
    ]);
    const realFetch = fetch;
    self.fetch = (url, init) => (url instanceof URL && handed.get(url.href)) || realFetch(url, init);
    try {
      return await loadPyodide({
        indexURL: new URL(".", address(runtime.wasm.path)).href,
        stdLibURL: address(runtime.stdlib.path),
        lockFileContents,
        packageBaseUrl: address(runtime.archives), // Never the default, which is another host.
        async fsInit(disk, { sitePackages }) {
          library = new Library(disk, sitePackages.replace(/\/site-packages$/, ""));
          for (const files of await modules) library.add(files);
        },
      });
    } finally {
      self.fetch = realFetch;
    }
  };
  const [pyodide] = await Promise.all([start(), modules, script, wasm.whole, stdlib.whole]);
  return { pyodide, library };
}
