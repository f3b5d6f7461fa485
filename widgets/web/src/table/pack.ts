// Loads a pack's pictures ahead, so that a card is not blank, nor a move slow, when it is first dealt.

/** Held, because a browser forgets a picture that nothing refers to. */
const pictures = new Map<string, HTMLImageElement>();

/** One at a time, so that no click has to wait. */
export async function loadPack(addresses: string[], signal: AbortSignal): Promise<void> {
  signal.addEventListener("abort", () => pictures.clear());
  for (const address of addresses) {
    if (signal.aborted) return;
    const picture = Object.assign(new Image(), { fetchPriority: "low", src: address });
    pictures.set(address, picture);
    await new Promise((settled) => (picture.onload = picture.onerror = settled));
  }
}
