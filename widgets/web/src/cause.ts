/** What went wrong, in a line. A fault in Python has a traceback for its message, which ends with that. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1) ?? "";
}

/** Gives what `use` gives, or undefined if it throws, as storage does when blocked or full. */
export function tried<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
