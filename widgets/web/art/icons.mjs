// The site's icon, a last trick of two cards on the cloth, for tabs and home screens.
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { Resvg } from "./cards/resvg.mjs";

const SPADE =
  "M0-15C-3-9-12-4-12 3a6.2 6.2 0 0 0 10.6 4.3C-1.6 11-3 13.5-5 15H5C3 13.5 1.6 11 1.4 7.3" +
  "A6.2 6.2 0 0 0 12 3C12-4 3-9 0-15Z";

const card = (fill) =>
  `<rect x="-17" y="-24" width="34" height="48" rx="3.5" fill="${fill}" stroke="#14301f"/>`;

/** A phone crops an icon to its own shape, so that one fills the square and keeps to the middle. */
function icon({ cropped }) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 -32 64 64">
<rect x="-32" y="-32" width="64" height="64" rx="${cropped ? 0 : 12}" fill="#23543f"/>
<g transform="scale(${cropped ? 0.76 : 1})">
<g transform="translate(-5) rotate(-13)">${card("#c9a85c")}</g>
<g transform="translate(4) rotate(7)">${card("#fbf6e9")}<path d="${SPADE}" fill="#221d17"/></g>
</g></svg>`;
}

const png = (svg, value) => new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();

export default async function drawIcons(outDir) {
  const [whole, cropped] = [icon({ cropped: false }), icon({ cropped: true })];
  const files = {
    "icon.svg": whole,
    "icon-192.png": png(whole, 192),
    "icon-512.png": png(whole, 512),
    "icon-maskable.png": png(cropped, 512),
    "icon-apple.png": png(cropped, 180),
  };
  for (const [name, content] of Object.entries(files)) {
    await writeFile(path.join(outDir, name), content);
  }
}
