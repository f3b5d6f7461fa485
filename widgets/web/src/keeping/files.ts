// Files that the reader brings. Python decodes them, as it does for the command line.

/** The same as stecq.engine.records.MAX_BYTES. */
const MAX_FILE_BYTES = 8_000_000;

/** Refuses by size alone, so that a film dropped by mistake is never read. */
export function checkSize(size: number, what: string): void {
  if (size > MAX_FILE_BYTES) {
    throw new Error(`${what} is too large to be a saved game: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
  }
}

/** Gives a file's bytes in base 64, which can travel as JSON. */
export function readFile(file: File): Promise<string> {
  checkSize(file.size, `“${file.name}”`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`“${file.name}” could not be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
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
