// What a coach picks or drops, as a list of paths.

/** A file, or with no `file` a folder. */
export interface HandedIn {
  path: string[];
  file?: File;
}

/** Past this, a whole disk was dropped by mistake, and reading it would take minutes. */
export const MOST_FILES = 20_000;

/** What systems, archivers, editors and compilers leave behind, as a file or a folder. */
const LITTER = new RegExp(
  "^(?:[.~].*|.*~|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|tempCodeRunnerFile\\..*" +
    "|.*\\.dSYM|CMakeFiles|cmake-build-.*|venv|node_modules)$",
  "i",
);

export function picked(files: Iterable<File>): HandedIn[] {
  return [...files]
    .map((file) => ({ path: (file.webkitRelativePath || file.name).split("/"), file }))
    .filter(({ path }) => !path.slice(path.length > 1 ? 1 : 0).some((name) => LITTER.test(name)));
}

/** Unlike a picker, a drop tells of empty folders, and so of pupils who handed in nothing. */
export async function dropped({ items, files }: DataTransfer): Promise<HandedIn[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.length) return picked(files);
  const found: HandedIn[] = [];
  for (const entry of entries) {
    if (found.length > MOST_FILES) break;
    if (LITTER.test(entry.name)) continue;
    const path = entry.fullPath.split("/").slice(1);
    if (entry.isDirectory) {
      found.push({ path });
      for await (const inner of within(entry as FileSystemDirectoryEntry)) entries.push(inner);
    } else {
      const file = new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      found.push({ path, file: await file });
    }
  }
  return found;
}

/** A browser gives a folder's entries a hundred at a time. */
async function* within(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!some.length) return;
    yield* some;
  }
}
