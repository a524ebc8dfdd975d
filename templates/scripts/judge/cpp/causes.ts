// The errors that beginners meet in C++, by what Clang or the failing program says.

import { type Causes, WIDE } from "../explain";

/** Tried on Clang's first error. */
export const COMPILE_CAUSES: Causes = [
  ["odd-space", /error: .*(?:<U\+(?:200B|FEFF)>|Unicode character as whitespace)/],
  ["wide", new RegExp(`error: .*(?:U\\+|non-ASCII).*\\n.*?${WIDE.source}`)],
  ["cpp.void-main", /error: 'main' must return 'int'/],
  ["cpp.too-large", /error: (?:array is too large|initial memory too large)/],
  ["cpp.vla", /error: variable-sized object may not be initialized/, "unsupported"],
  ["cpp.semicolon", /error: expected ';'/],
  ["brackets", /error: (?:expected '[)}\]]'|extraneous closing brace|function definition is not)/],
  ["cpp.windows", /error: '(?<name>[Ww]indows\.h|conio\.h|stdafx\.h|pch\.h)' file not found/],
  ["cpp.gcc-only", /error: '(?<name>(?:ext|tr1|bits\/ext).*?)' file not found/, "unsupported"],
  ["cpp.gcc-only", /error: .*'(?<name>_Find_\w+|__gnu_\w+|__float128)'/, "unsupported"],
  ["cpp.header", /error: '(?<name>.+?)' file not found/],
  ["cpp.std", /error: .* '(?<name>\w+)'; did you mean 'std::/],
  ["cpp.undeclared", /error: (?:use of undeclared identifier|unknown type name) '(?<name>.+?)'/],
  ["cpp.taken", /error: (?:reference to|redefinition of) '(?<name>\w+)' (?:is ambiguous|as diff)/],
  ["cpp.twice", /error: redefinition of '(?<name>\w+)'/],
  ["cpp.arrows", /error: invalid operands to binary expression \('(?:std::)?(?:i|o|basic_o)stream/],
  [
    "no-system",
    /undefined symbol: (?:fork|popen|pthread_|socket|exec|setjmp|longjmp)/,
    "unsupported",
  ],
  ["cpp.too-hard", /undefined symbol: _[_Z]/, "unsupported"],
  ["cpp.no-body", /undefined symbol: (?<name>.+)/],
];

/** Tried on the end of standard error, followed by the reason for which the run ended. */
export const RUN_CAUSES: Causes = [
  ["cpp.container", /out_of_range|out of bounds\b.*\n|index out of/],
  ["cpp.empty", /(?:called on|from) an? empty/],
  ["assertion", /^Assertion failed/m],
  ["cpp.length", /length_error|bad_array_new_length/],
  ["cpp.thrown", /(?<name>\w+) was thrown/],
  ["cpp.pointer", /out of bounds/i],
];
