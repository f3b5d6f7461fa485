// Mends some habits of Material's script, which has no setting for any of them.
{
  // It navigates instantly only among the absolute addresses in sitemap.xml, and so not at all on
  // another port or path than the site was built for. It gets a sitemap for where the site is now.
  const sitemapHere = async (url) => {
    const pages = await (await fetch(new URL("pages.json", url))).json();
    const escaped = pages.map((path) => new URL(path, url).href.replaceAll("&", "&amp;"));
    const entries = escaped.map((href) => `<url><loc>${href}</loc></url>`).join("");
    return URL.createObjectURL(new Blob([`<urlset>${entries}</urlset>`]));
  };

  window.XMLHttpRequest = class extends XMLHttpRequest {
    open(method, url, ...rest) {
      this.url = String(url);
      super.open(method, url, ...rest);
    }
    async send(body) {
      if (this.url.endsWith("/sitemap.xml")) {
        super.open("GET", await sitemapHere(this.url).catch(() => this.url));
      }
      super.send(body);
    }
  };

  // Until it has turned a page it does not know which is open, and so takes a move to a fragment
  // for a new page, which would undo a reader's games and edits. Such moves are left to the browser.
  let firstPage = location.pathname;
  addEventListener("DOMContentLoaded", () => window.location$?.subscribe(() => (firstPage = null)));
  addEventListener("popstate", (event) => {
    if (location.pathname === firstPage) event.stopImmediatePropagation();
  });
  const leaveToBrowser = ({ target }) => {
    const link = target.closest?.("a[href]");
    if (link?.hash && link.pathname === firstPage) link.target ||= "_self"; // It skips a link with a target.
  };
  addEventListener("click", leaveToBrowser, { capture: true });

  // It must find a header to start, but would then watch it anew at each page and never let go.
  addEventListener("DOMContentLoaded", () => {
    document.querySelector("[data-md-component=header]").removeAttribute("data-md-component");
  });
}
