// Data arrives as classic scripts, since file:// blocks fetch. They leave it under a symbol,
// which no name on the page can clash with. `_drawing/browser.py` writes them.

const DATA = Symbol.for("sitegen");

export function handed<Value>(name: string): Value {
  const value = handedIfAny<Value>(name);
  if (value === undefined) throw new Error(`the script with ${name} did not load`);
  return value;
}

export function handedIfAny<Value>(name: string): Value | undefined {
  return Reflect.get(self, DATA)?.[name];
}

/** For the scripts that follow this one. */
export function hand<Value>(name: string, value: Value): void {
  Reflect.get(self, DATA)[name] = value;
}
