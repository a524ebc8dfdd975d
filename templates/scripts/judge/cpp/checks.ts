// What a compiled program calls when one of its checks fails. Most calls end the run.

import { type Failure, Halt, OUT_OF_MEMORY } from "../model";
import { SOURCE } from "./unit";

type Report = (...given: number[]) => void;

/** By the names that the program imports. `memory` is asked only once the program runs. */
export function checks(program: string, memory: () => DataView): Record<string, Report> {
  const word = (address: number) => memory().getUint32(address, true);

  function text(address: number): string {
    const bytes = new Uint8Array(memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  // A report from UndefinedBehaviorSanitizer starts with a file, a line, a column and a type.
  const lineOf = (report: number) => (text(word(report)) === SOURCE ? word(report + 4) : undefined);
  const typeOf = (report: number) => text(word(report + 12) + 4).replace(/^'(.*?)'.*/, "$1");

  function crash(cause: string, report?: number, values?: Failure["values"]): never {
    throw new Halt({ fault: "crash", cause, values, line: report && lineOf(report) });
  }

  /** Other types overflow here as on Linux, where that is no crash. `at` is the type's place. */
  function overflow(report: number, at = 12): void {
    const line = lineOf(report);
    const type = text(word(report + at) + 4);
    if (type === "'long'" || (line && /'(?:unsigned )?long'/.test(type))) {
      throw new Halt({ fault: "unsupported", cause: "cpp.long", line });
    }
  }

  /** `fill(a[0], a[0] + 40 * 40, 0)` is right by GCC. AddressSanitizer watches its accesses. */
  function isPointerSum(report: number): boolean {
    const line = program.split("\n")[(lineOf(report) ?? 0) - 1] ?? "";
    return /[+-]/.test(String.fromCharCode(new TextEncoder().encode(line)[word(report + 8) - 1]));
  }

  function outOfBounds(report: number, value: number): void {
    if (isPointerSum(report)) return;
    // A number that is wider than a pointer is passed by its address.
    const isWide = memory().getUint16(word(report + 16) + 2, true) >> 1 > 5;
    const index = isWide ? `${memory().getBigInt64(value, true)}` : value;
    crash("cpp.index", report, { index, type: typeOf(report) });
  }

  const reports: Record<string, Report> = {
    __ubsan_handle_out_of_bounds: outOfBounds,
    __ubsan_handle_implicit_conversion: (report) => overflow(report, 16),
    __ubsan_handle_float_cast_overflow: (report) => overflow(report, 16),
    __ubsan_handle_divrem_overflow: (report) => crash("division", report),
    __ubsan_handle_missing_return: (report) => crash("cpp.no-return", report),
    __ubsan_handle_vla_bound_not_positive: (report) => crash("cpp.length", report),
    __ubsan_handle_shift_out_of_bounds: (report) => overflow(report),
    out_of_memory() {
      throw new Halt(OUT_OF_MEMORY);
    },
    exception_thrown(type) {
      throw new Halt({
        fault: "crash",
        message: `${text(type).replace(/^\D*\d+/, "")} was thrown`,
      });
    },
  };
  for (const kind of ["add", "sub", "mul", "negate"]) {
    reports[`__ubsan_handle_${kind}_overflow`] = (report) => overflow(report);
  }
  for (const size of ["1", "2", "4", "8", "16", "_n"]) {
    const causeAt = (address: number, cause: string) => (address < 4096 ? "cpp.pointer" : cause);
    reports[`__asan_report_load${size}`] = (address) => crash(causeAt(address, "cpp.read"));
    reports[`__asan_report_store${size}`] = (address) => crash(causeAt(address, "cpp.write"));
  }
  return reports;
}
