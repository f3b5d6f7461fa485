"""What axe-core finds serious or critical in a page, light and dark."""

from stecq_edition.web import WEB

AXE = WEB / "node_modules/axe-core/axe.min.js"


def faults(page, within="html"):
    """In the dark only the colours change, so only the rules about colour are run again."""
    page.wait_for_selector(
        "html:not([data-layout-deferred])"
    )  # axe misjudges what is not yet laid out.
    page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(
        """async (within) => {
            const found = [];
            const colours = { runOnly: ["color-contrast", "link-in-text-block"] };
            const all = { rules: { "target-size": { enabled: true } } };
            for (const [theme, options] of [["light", all], ["dark", colours]]) {
                document.documentElement.dataset.theme = theme;
                const { violations } = await axe.run(within, {
                    ...options, resultTypes: ["violations"], preload: false,
                });
                for (const { id, impact, nodes } of violations) {
                    if (impact !== "serious" && impact !== "critical") continue;
                    found.push(`${theme}, ${id}, ${nodes.length} times: ${nodes[0].html}`);
                }
            }
            return found;
        }""",
        within,
    )
