// Reading and writing the address. A page shows what its address says:
// it draws itself in `onArrival`, and reports each change that the reader makes to `write`.
//
// What cannot go in an address is kept with the history entry, so it too survives a reload and
// Back, and it is carried over to the same page in another language.

type Kept = Record<string, unknown>;

interface Entry {
  fragment: string;
  kept: Kept;
}

// Safari allows 100 changes in 30 seconds: so a burst of 30, and then two a second.
const BURST = 30;
const REFILL_MS = 500;
const CARRIED = "sitegen-carried";
const LAST_SHOWN = "sitegen-last-shown";

let allowance = BURST;
let waiting: Entry | null = null;
const watchers: (() => void)[] = [];

export function isEmbedded(): boolean {
  return inQuery("embed") !== null;
}

/** Empty for a word that has no value, as in `?embed&code`, and null for one that is not there. */
export function inQuery(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** The page's own folder: where it is hosted if that is known, or else where it was opened. */
export function folderAddress(): string {
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]");
  return new URL(".", canonical?.href ?? location.href).href;
}

export function absolute(address: string): string {
  return new URL(address, location.href).href;
}

function current(): Entry {
  return waiting ?? { fragment: location.hash, kept: history.state?.sitegen ?? {} };
}

export function fragment(): string {
  return current().fragment;
}

export function kept<Value>(name: string): Value | undefined {
  return current().kept[name] as Value | undefined;
}

/** Calls `arrive` now, and whenever a link, Back or Forward changes the address. */
export function onArrival(arrive: () => void): void {
  // Unlike hashchange, this also comes between two entries that have one fragment.
  addEventListener("popstate", arrive);
  arrive();
}

/** Calls `watcher` now, and whenever the address changes in any way. */
export function onChange(watcher: () => void): void {
  watchers.push(watcher);
  onArrival(watcher);
}

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

/** Change the fragment of this history entry. */
export function write(fragment: string): void {
  if (fragment !== current().fragment) replace({ ...current(), fragment });
}

/** Keep plain data with this history entry. */
export function keep(name: string, value: unknown): void {
  replace({ ...current(), kept: { ...current().kept, [name]: value } });
}

/** Start a new history entry, so that Back returns to this one. `kept` goes with the new one. */
export function push(fragment: string, kept = current().kept): void {
  flush();
  change("pushState", { fragment, kept });
  tellWatchers();
}

function replace(entry: Entry): void {
  waiting = entry;
  if (allowance > 0) flush();
  tellWatchers();
}

function flush(): void {
  if (waiting) change("replaceState", waiting);
  waiting = null;
}

function change(method: "pushState" | "replaceState", { fragment, kept }: Entry): void {
  if (allowance === BURST) setTimeout(refill, REFILL_MS);
  allowance--;
  try {
    history[method]({ sitegen: kept }, "", fragment || location.pathname + location.search);
  } catch {
    // The browser finds it too large or too often. The page works on without its address.
  }
}

function refill(): void {
  if (allowance >= 0) flush();
  allowance++;
  if (allowance < BURST) setTimeout(refill, REFILL_MS);
}

/** It is too late to change the address that a reload opens, so a waiting change is stored. */
function leave(): void {
  if (waiting) leaveForNextPage(LAST_SHOWN, { ...waiting, behind: location.href });
  flush();
}

function leaveForNextPage(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or switched off, so the next page has only its address.
  }
}

function takeFromLastPage(key: string) {
  const text = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  return JSON.parse(text ?? "null");
}

/** Hand what is kept, and anything more, to the page at `to`, which the reader is about to open. */
export function carryTo(to: string, more: unknown): void {
  leaveForNextPage(CARRIED, { to, kept: current().kept, more });
}

/** Call it first on a page. It takes in what `carryTo` handed over, and gives back the `more`. */
export function begin<More>(): More | undefined {
  addEventListener("popstate", () => {
    waiting = null;
  });
  // A phone's Safari sends only the second.
  for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, leave);
  try {
    const [last, carried] = [LAST_SHOWN, CARRIED].map(takeFromLastPage);
    if (last?.behind === location.href) replace(last);
    // Some hosts redirect index.html to its folder.
    const page = (address: string) => address.replace("/index.html", "/");
    if (!carried || page(carried.to) !== page(location.href)) return undefined;
    replace({ ...current(), kept: carried.kept });
    return carried.more;
  } catch {
    return undefined; // storage is switched off
  }
}
