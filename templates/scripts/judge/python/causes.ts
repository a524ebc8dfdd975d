// The errors that beginners meet in Python, by their tracebacks.

import { type Causes, DASH, WIDE } from "../explain";

export const CAUSES: Causes = [
  ["wide", new RegExp(`^SyntaxError: invalid character '${WIDE.source}`, "m")],
  ["dash", new RegExp(`^SyntaxError: invalid character '${DASH.source}`, "m")],
  ["odd-space", /^SyntaxError: invalid non-printable character/m],
  ["python.tabs", /^TabError/m],
  ["python.needs-indent", /^IndentationError: expected an indented block/m],
  ["python.indent", /^IndentationError/m],
  ["python.colon", /^SyntaxError: expected ':'/m],
  ["python.print", /^SyntaxError: Missing parentheses in call to 'print'/m],
  ["python.equals", /^SyntaxError: .*Maybe you meant '=='/m],
  ["brackets", /^SyntaxError: .*(?:was never closed|unmatched|does not match opening)/m],
  ["quotes", /^SyntaxError: unterminated .*string/m],
  ["python.syntax", /^SyntaxError/m],

  ["python.index", /^IndexError/m],
  ["python.key", /^KeyError/m],
  ["python.name", /^NameError: name '(?<name>.+?)'/m],
  ["python.global", /^UnboundLocalError: .*? variable '(?<name>.+?)'/m],
  ["python.float", /^TypeError: .*(?:not '?float|'float' object cannot be interpreted)/m],
  [
    "python.text",
    /^TypeError: .*(?:'str'|"str"|concatenate str|expected str instance|string form)/m,
  ],
  ["python.input", /^EOFError|^ValueError: (?:not enough values|invalid literal .*: b?'')/m],
  ["division", /^ZeroDivisionError/m],
  ["too-deep", /^RecursionError: Stack overflow/m, "unsupported"],
  ["python.recursion", /^RecursionError/m],
  ["assertion", /^AssertionError/m],
  ["no-file", /^FileNotFoundError: .*: '(?<name>.+)'/m],
  [
    "python.module",
    /^ModuleNotFoundError: .*?'(?<name>numpy|scipy|pandas|sympy|matplotlib|numba)'/m,
    "unsupported",
  ],
  ["python.screen", /^ModuleNotFoundError: .*?'_?(?<name>turtle|tkinter|curses)'/m, "unsupported"],
  ["no-system", /^ModuleNotFoundError: .*(?:'_\w+'|halted|Pyodide)/m, "unsupported"],
  [
    "no-system",
    /^(?:OSError: \[Errno (?:23|50|52|138)\]|urllib\.error\.|socket\.)/m,
    "unsupported",
  ],
  ["python.module", /^ModuleNotFoundError: .*?'(?<name>.+?)'/m],
];
