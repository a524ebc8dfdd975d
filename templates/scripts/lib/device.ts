// What a reader's device remembers after the tab is closed. Nothing here leaves the device.

import { keep, kept } from "./address";

/** Several sites may share one host, and so one storage. The scripts' folder tells them apart. */
function keyOf(name: string): string {
  const script = document.querySelector<HTMLScriptElement>('script[src*="static/js/"]');
  const site = script ? new URL(script.src).pathname.replace(/static\/js\/.*/, "") : "/";
  return `sitegen:${site}:${name}`;
}

/** Where storage is full or switched off, the tab still remembers. */
export function remember(name: string, value: unknown): void {
  const key = keyOf(name);
  try {
    localStorage.setItem(key, JSON.stringify(value ?? null));
    if (kept(key) !== undefined) keep(key, value);
  } catch {
    keep(key, value);
  }
}

export function recall<Value>(name: string): Value | undefined {
  const key = keyOf(name);
  try {
    return kept(key) ?? JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
