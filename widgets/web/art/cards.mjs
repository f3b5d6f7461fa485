// Writes both packs and the back as cards/<code>.svg.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { optimize } from "svgo";
import { back } from "./cards/back.mjs";
import { frenchPack } from "./cards/french.mjs";
import { heraldicPack } from "./cards/heraldic.mjs";
import { Resvg } from "./cards/resvg.mjs";

/** The longest drawing, in characters, that is not a court's portrait. */
const SIMPLE = 5000;

/**
 * Leaves only plain paths. A browser lays out and paints every element of a card at each size,
 * and `use` and `symbol` made some fifty of a nine of hearts, where six will do.
 */
function flattened(svg) {
  const plain = new Resvg(svg.replaceAll("<symbol ", '<symbol overflow="visible" ')).toString();
  // A portrait's two halves compress as one only while their numbers are the same.
  const overrides = { convertPathData: { applyTransforms: svg.length <= SIMPLE } };
  return optimize(plain, { floatPrecision: 2, multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] }).data;
}

export default async function writeCards(outDir) {
  const folder = join(outDir, "cards");
  await mkdir(folder, { recursive: true });
  const cards = [["back", back()], ...(await frenchPack()), ...heraldicPack()];
  for (const [code, svg] of cards) {
    const tidy = optimize(svg, { floatPrecision: 2 }).data;
    await writeFile(join(folder, `${code}.svg`), tidy.includes("<use") ? flattened(tidy) : tidy);
  }
}
