/** Python's library folder, which archives are unpacked into. JavaScript does it several times faster. */
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

export type Files = Record<string, Uint8Array>;

/** Throws if the archive is not whole. */
export const unzip = (archive: Uint8Array): Files => unzipSync(archive);

/** The same for an archive that is compressed as a whole: see stecq_site/assets/archives.py. */
export async function unzipSolid(archive: Uint8Array): Promise<Files> {
  const inflated = new Response(archive as BodyInit).body?.pipeThrough(new DecompressionStream("deflate"));
  return unzip(new Uint8Array(await new Response(inflated).arrayBuffer()));
}

export class Library {
  readonly #folders = new Set<string>();

  constructor(private readonly disk: PyodideAPI["FS"], private readonly root: string) {}

  add(files: Files): void {
    for (const [name, content] of Object.entries(files)) {
      const folder = `${this.root}/${name}`.replace(/\/[^/]*$/, "");
      if (!this.#folders.has(folder)) this.disk.mkdirTree(folder);
      this.#folders.add(folder);
      this.disk.writeFile(`${this.root}/${name}`, content);
    }
  }
}
