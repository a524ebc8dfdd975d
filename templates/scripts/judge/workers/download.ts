// Fetches a package's large files, and then takes the worker off the network.

import type { Package } from "../model";
import { reply } from "./serve";

const WAYS_OUT = ["XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "Worker"];

/** From here on, `fetch` gives each of these files once, under its own name, and nothing else. */
export async function download({ folder, packed }: Package): Promise<Map<string, Uint8Array>> {
  const total = Object.values(packed).reduce((sum, size) => sum + size);
  let done = 0;
  let percent = 0;
  function count(bytes: number): void {
    done += bytes;
    if (done / total < (percent + 1) / 100) return;
    percent = Math.floor((100 * done) / total);
    reply({ progress: done / total });
  }

  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  await Promise.all(
    Object.entries(packed).map(async ([name, size]) => {
      files.set(name, await unpack(`${folder}${name}.bin`, size, count));
    }),
  );

  for (const name of WAYS_OUT) Reflect.deleteProperty(self, name);
  self.fetch = async (address) => {
    const name = String(address).replace(folder, "");
    const bytes = files.get(name);
    if (!bytes) throw new TypeError("this page gives a program no network");
    files.delete(name);
    // WebAssembly insists on its type, and no other reader looks at it.
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  return files;
}

async function unpack(address: string, size: number, count: (bytes: number) => void) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${address}`);
  const reader = response.body.pipeThrough(new DecompressionStream("gzip")).getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes.set(read.value, filled);
    filled += read.value.length;
    count(read.value.length);
  }
  return bytes;
}
