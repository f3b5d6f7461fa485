// Puts off the layout of passages far from the screen, to leave the processor to Python, until
// web/src/deferred-layout.ts lays them out. A reader who goes to a place needs the true heights at once.
{
  const page = document.documentElement;
  const [arrival] = performance.getEntriesByType("navigation");
  // Unlike the location, the entry's name keeps a search engine's #:~:text=.
  page.toggleAttribute("data-layout-deferred", arrival?.type === "navigate" && !arrival.name.includes("#"));
  for (const type of ["scroll", "keydown", "click", "hashchange"]) {
    addEventListener(type, () => page.removeAttribute("data-layout-deferred"), { capture: true, once: true });
  }
}
