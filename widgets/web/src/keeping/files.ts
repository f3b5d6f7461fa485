// Files that the reader brings. What a record means is for Python to say; here it is only text.

/** The same as stecq.engine.records.MAX_BYTES. */
const MAX_FILE_BYTES = 8_000_000;

/** Refuses by size alone, so that a film dropped by mistake is never read. */
export function checkSize(size: number, what: string): void {
  if (size > MAX_FILE_BYTES) {
    throw new Error(`${what} is too large to be a saved game: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
  }
}

/** By its byte-order mark, or by the zero byte of a first character that is ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

export async function readText(file: File): Promise<string> {
  checkSize(file.size, `“${file.name}”`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” could not be read. Is it a folder?`);
  });
  const bytes = new Uint8Array(buffer);
  try {
    // As a stream, so that a file which ends inside a letter is reported as cut short.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new Error(`“${file.name}” is not UTF-8 or UTF-16 text. If it is a saved game, save it again as UTF-8.`);
  }
}

/** Calls `take` with the files dropped on `zone`, which has `data-dropping` while they hover. */
export function onDrop(zone: HTMLElement, take: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") === true;
  zone.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.dataset.dropping = "";
  });
  zone.addEventListener("dragleave", () => delete zone.dataset.dropping);
  zone.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    delete zone.dataset.dropping;
    take(Array.from(event.dataTransfer?.files ?? []));
  });
}
