// The command lines of Clang and its linker.

import { MEGABYTE } from "../model";
import { LONG } from "./differences";
import { codeOf } from "./names";
import type { Unit } from "./unit";

const STACK_MEGABYTES = 128;

const words = (lines: string[]) => lines.join(" ").split(" ");

export const COMPILE = words([
  "clang++ -O1 -Iinclude -fno-finite-loops",
  // Some of Clang's warnings are errors unless they are turned off, and GCC only warns of those.
  "-Wno-everything -Werror=unicode-whitespace",
  // The warnings that causes.ts shows.
  "-Wformat -Wuninitialized -Wuser-defined-warnings -Wreturn-type -Wno-error=return-mismatch",
  "-Wnon-pod-varargs -Wno-error=non-pod-varargs",
  // The warnings that differences.ts reads.
  "-Wunsequenced -Wvla -Wvla-cxx-extension -Wgnu-folding-constant -Wc23-extensions",
  "-Wshift-count-overflow -Winteger-overflow -Wconstant-conversion -Wliteral-conversion",
  "-Wc++11-narrowing -Wno-error=c++11-narrowing",
  // What libstdc++ and Linux have.
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  "-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL",
  // Less to precompile, since library.h names all that it needs.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  // Clang tries out calls with constant arguments, and has only a worker's stack to do it on.
  "-fconstexpr-depth=128",
  // `try` compiles, and runs as long as nothing is thrown.
  "-fignore-exceptions",
  // The checks, which are those of `sitegen judge`. checks.ts receives their reports.
  "-fsanitize=address,array-bounds,integer-divide-by-zero,return,vla-bound -fno-sanitize-merge",
  "-ftrivial-auto-var-init=pattern -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  // As much of AddressSanitizer as support.cpp holds.
  "-mllvm -asan-force-dynamic-shadow -fno-sanitize-address-globals-dead-stripping",
  "-fsanitize-address-use-after-return=never -fno-sanitize-address-use-after-scope",
]);

/** A `long` has 32 bits here. These notice when it would need Linux's 64. */
const CHECKS_OF_LONG = words([
  "-fsanitize=signed-integer-overflow,unsigned-integer-overflow,shift",
  "-fsanitize=implicit-integer-truncation,float-cast-overflow",
]);

/** LLVM's textual IR, before any optimisation or check is applied. */
export const AS_WRITTEN = words([
  "-S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names",
]);

export const LINK = words([
  "wasm-ld --strip-all --allow-undefined-file=imports.txt -L/usr/lib/wasm32-wasip1",
  "/usr/lib/wasm32-wasip1/crt1-command.o support.o main.o -lc++ -lc++abi",
  "-lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal",
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  "--wrap=malloc --wrap=calloc --wrap=realloc --wrap=free",
  "--wrap=puts --wrap=vfprintf --wrap=vfscanf",
  // A stack that overflows then leaves the memory, and does not run into the program's data.
  `--stack-first -z stack-size=${STACK_MEGABYTES * MEGABYTE}`,
]);

/** What this unit needs besides COMPILE. */
export function flagsFor({ program, language, standard }: Unit): string[] {
  const dialect =
    language === "c"
      ? "-xc -std=gnu11"
      : `-std=gnu++${standard} -Werror=return-mismatch -include-pch library.pch`;
  return [
    ...words([dialect, "-include prelude.h"]),
    ...(LONG.test(codeOf(program)) ? CHECKS_OF_LONG : []),
  ];
}

/** Lines, variables and types, with as little else as Clang allows, since text is slow to write. */
export const DEBUG_INFO = [
  "-g",
  "-gno-column-info",
  "-gomit-unreferenced-methods",
  "-gsimple-template-names",
];
