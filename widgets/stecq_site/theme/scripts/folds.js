// Opens the fold that a link leads into, and every fold for printing. Material would, if it were
// shown the page's content, but it would also measure each folded listing, which is slow.
{
  const unfoldTarget = () => {
    const target = document.getElementById(location.hash.slice(1));
    const fold = target?.closest("details:not([open])");
    if (!fold) return;
    fold.open = true;
    target.scrollIntoView();
  };
  addEventListener("hashchange", unfoldTarget);
  addEventListener("DOMContentLoaded", () => {
    unfoldTarget();
    window.document$?.subscribe(unfoldTarget); // Material has turned a page.
  });

  addEventListener("beforeprint", () => {
    const folds = [...document.querySelectorAll("main details:not([open])")];
    for (const fold of folds) fold.open = true;
    addEventListener("afterprint", () => folds.forEach((fold) => (fold.open = false)), { once: true });
  });
}
