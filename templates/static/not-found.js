// Inlined in 404.html. Without a base URL the site's root is unknown, so look for it.
(async () => {
  const assumed = document.documentElement.dataset.root ?? "/";
  const folders = location.pathname.split("/").slice(0, -1);

  async function findRoot() {
    // From a disk, this page is only ever seen where it lies.
    if (location.protocol === "file:") return document.documentElement.dataset.up;
    if (assumed !== "/") return assumed;
    for (; folders.length; folders.pop()) {
      const root = `${location.origin}${folders.join("/")}/`;
      if ((await fetch(`${root}static/not-found.js`, { method: "HEAD" })).ok) return root;
    }
  }

  const root = (await findRoot()) ?? assumed;
  for (const link of document.querySelectorAll("a")) {
    const href = link.getAttribute("href") ?? "";
    if (href.startsWith(assumed)) link.href = root + href.slice(assumed.length);
  }
})();
