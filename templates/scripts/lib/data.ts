// Data arrives as classic scripts, since file:// blocks fetch. They leave it under a symbol,
// which no name on the page can clash with. `_drawing/browser.py` writes them.

export function handed<Value>(name: string): Value {
  const value = Reflect.get(self, Symbol.for("sitegen"))?.[name];
  if (value === undefined) throw new Error(`the script with ${name} did not load`);
  return value;
}
