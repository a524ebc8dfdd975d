// What a reader's device remembers after the tab is closed. Nothing here leaves the device.
//
// Every tab shares it. So to change a part of a value, `recall` it straight before `remember`.

import { keep, kept } from "./address";

/**
 * Was it really stored? Where storage is full or switched off it is not,
 * and only this tab remembers it, until another tab stores something newer.
 */
export function remember(name: string, value: unknown): boolean {
  const key = keyOf(name);
  try {
    localStorage.setItem(key, JSON.stringify(value ?? null));
  } catch {
    keep(key, value);
    keep(`${key}:replaces`, storedText(key));
    return false;
  }
  if (kept(key) !== undefined) keep(key, undefined);
  return true;
}

export function recall<Value>(name: string): Value | undefined {
  const key = keyOf(name);
  if (isOnlyInTab(name)) return kept(key);
  try {
    return JSON.parse(storedText(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Will what `recall` gives be lost when the tab is closed? */
export function isOnlyInTab(name: string): boolean {
  const key = keyOf(name);
  const stored = storedText(key);
  return kept(key) !== undefined && (kept(`${key}:replaces`) ?? stored) === stored;
}

/** Calls `listener` when another tab has changed the value, or may have while this page was left. */
export function onChangeElsewhere(name: string, listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    const isCleared = key === null;
    if (isCleared || key === keyOf(name)) listener();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

function storedText(key: string): string {
  try {
    return localStorage.getItem(key) ?? "null";
  } catch {
    return "null";
  }
}

/** Several sites may share one host, and so one storage. The scripts' folder tells them apart. */
function keyOf(name: string): string {
  const script = document.querySelector<HTMLScriptElement>('script[src*="static/js/"]');
  const site = script ? new URL(script.src).pathname.replace(/static\/js\/.*/, "") : "/";
  return `sitegen:${site}:${name}`;
}
