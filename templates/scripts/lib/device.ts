// What a reader's device remembers after the tab is closed. Nothing here leaves the device.

/** Several sites may share one host, and so one storage. The scripts' folder tells them apart. */
function keyOf(name: string): string {
  const script = document.querySelector<HTMLScriptElement>('script[src*="static/js/"]');
  const site = script ? new URL(script.src).pathname.replace(/static\/js\/.*/, "") : "/";
  return `sitegen:${site}:${name}`;
}

/** Says whether it worked: storage may be full, or switched off. */
export function remember(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}

export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
