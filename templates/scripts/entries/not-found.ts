// Inlined in 404.html, which a host shows at any depth and in one language.

import { make } from "../lib/dom";
import "../shell/header.css";
import "../shell/not-found.css";

/** What the site holds, and the words for offering it. */
interface Site {
  /** The languages' folders, such as zh/, and that of this page's language. */
  homes: string[];
  home: string;
  nearest: string;
  /** A method comes with its folder, which is empty for the default one. */
  puzzles: Record<string, { sizes: number[]; methods: Record<string, string>; name: string }>;
}

const { dataset } = document.documentElement;
const assumed = dataset.root ?? "/";

/** Without a base URL the site's root is unknown, so look for it. */
async function findRoot(): Promise<string> {
  // From a disk, this page is only ever seen where it lies.
  if (location.protocol === "file:") return dataset.up ?? "";
  if (assumed !== "/") return assumed;
  for (const folders = location.pathname.split("/").slice(0, -1); folders.length; folders.pop()) {
    const root = `${folders.join("/")}/`;
    const probe = await fetch(`${location.origin}${root}static/js/not-found.js`, {
      method: "HEAD",
    });
    if (probe.ok) return new URL(location.origin + root).pathname;
  }
  return assumed;
}

function readSite(): Site | null {
  return JSON.parse(document.querySelector<HTMLElement>("[data-site]")?.dataset.site ?? "null");
}

/** Take the text of another language's 404 page, and leave the address as it was typed. */
async function speakAs(home: string): Promise<void> {
  const html = await (await fetch(`${home}404.html`)).text();
  const other = new DOMParser().parseFromString(html, "text/html");
  document.title = other.title;
  document.documentElement.lang = other.documentElement.lang;
  document.documentElement.dir = other.documentElement.dir;
  document.body.replaceChildren(...other.body.childNodes);
}

/** For an address such as magic/8/ or copperfield/6/diagonal/steps/, the closest that exist. */
function offerNearest(path: string, { puzzles, nearest }: Site, home: string): void {
  const [, name, size, rest = ""] = /^(\w+)\/(\d+)(.*)/.exec(path.toLowerCase()) ?? [];
  if (!Object.hasOwn(puzzles, name)) return;
  const { sizes, methods, name: title } = puzzles[name];
  const parts = rest.split("/");
  const method =
    methods[parts.find((part) => Object.hasOwn(methods, part)) ?? Object.keys(methods)[0]];
  const page = parts.includes("steps")
    ? `steps/index.html${location.search}${location.hash}`
    : "index.html";
  const wanted = Math.min(Number(size), sizes[sizes.length - 1]);
  const distance = (n: number) => Math.abs(n - wanted);
  const least = Math.min(...sizes.map(distance));
  const links = sizes
    .filter((n) => distance(n) === least)
    .map((n) =>
      make(
        "a",
        { class: "button primary", href: `${home}${name}/${n}/${method}${page}` },
        `${title} · ${n}×${n}`,
      ),
    );
  const buttons = document.querySelector("main .buttons");
  buttons?.querySelector(".primary")?.classList.remove("primary");
  buttons?.before(make("p", {}, nearest), make("p", { class: "buttons" }, ...links));
}

/** The same address in another language is missing too, and offers the same there. */
function linkLanguages(path: string): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("header a[hreflang]")) {
    link.href = `${new URL(".", link.href)}${path}${location.search}${location.hash}`;
  }
}

async function main(): Promise<void> {
  const root = await findRoot();
  const path = location.pathname.startsWith(root) ? location.pathname.slice(root.length) : "";
  const shown = readSite();
  const asked = shown?.homes.find((home) => path.startsWith(home)) ?? "";
  // A host such as nginx may already have sent the page of the language that was asked for.
  if (asked && asked !== shown?.home && location.protocol !== "file:") await speakAs(root + asked);
  for (const element of document.querySelectorAll("a, img")) {
    const name = element.matches("a") ? "href" : "src";
    const address = element.getAttribute(name) ?? "";
    if (address.startsWith(assumed))
      element.setAttribute(name, root + address.slice(assumed.length));
  }
  const withinLanguage = path.slice(asked.length);
  if (path) linkLanguages(withinLanguage);
  const site = readSite();
  const home = document.querySelector<HTMLAnchorElement>("main .buttons a");
  if (site && home) offerNearest(withinLanguage, site, new URL(".", home.href).href);
}

main();
