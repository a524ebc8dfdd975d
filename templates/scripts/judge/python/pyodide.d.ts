// The parts of Pyodide that we use. Those with an underscore are why its version is pinned.

interface Stream {
  path: string;
  position: number;
}

interface FileSystem {
  streams: (Stream | null)[];
  open(path: string, mode: string | number, ...rest: unknown[]): Stream;
  close(stream: Stream): void;
  write(
    stream: Stream,
    bytes: Int8Array,
    start: number,
    length: number,
    ...rest: unknown[]
  ): number;
  readFile(path: string): Uint8Array;
  writeFile(path: string, text: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  lstat(path: string): { mode: number; mtime: Date };
  isFile(mode: number): boolean;
  isDir(mode: number): boolean;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  rmdir(path: string): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
}

export interface Pyodide {
  FS: FileSystem;
  runPython(code: string): void;
  setInterruptBuffer(buffer: { 0: number }): void;
  _api: { sitePackages: string };
  _module: {
    HEAPU8: Uint8Array;
    stackSave(): number;
    stackRestore(pointer: number): void;
    stringToNewUTF8(text: string): number;
    _sbrk(increase: number): number;
    _PyRun_SimpleString(code: number): number;
  };
}
