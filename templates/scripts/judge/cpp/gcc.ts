// Contest programs are written for GCC. Where Clang refuses one that GCC may take, this is the
// next thing to try.

import { type Diagnostic, missingMemberIn, textBefore, undeclaredIn } from "./diagnostics";
import { codeOf, isBroughtIn, STANDARDS } from "./names";
import { type Unit, unitOf } from "./unit";

/** Errors that a later standard may cure. Trying one costs seconds, so a plain slip is spared it. */
const NEEDS: [standard: number, error: RegExp][] = [
  [20, /'auto' not allowed in function|<=>|'(?:concept|requires|consteval|constinit|char8_t)'/],
  [20, /named '(?:contains|starts_with|ends_with)'|cannot be defaulted|may be defaulted/],
  [17, /requires template arguments|too few template arguments|'auto' not allowed in template/],
  [17, /named '(?:try_emplace|insert_or_assign|extract|\w+_v)'|constexpr|constant expression/],
  [20, /no matching constructor for initialization of '\w+'|constexpr|constant expression/],
];

export function nextTry(unit: Unit, errors: Diagnostic[]): Unit | undefined {
  if (unit.language === "c") return undefined;
  const [first] = errors;
  const before = textBefore(unit.program, first);
  const after = unit.program.slice(before.length);
  if (/^main\s*\(/.test(after) && first.text.startsWith("a type specifier is required")) {
    return unit.lacksMainsType ? undefined : { ...unit, lacksMainsType: true };
  }
  if (first.text.startsWith("variable-sized object may not be initialized")) {
    const program = withZeroedArray(before, after);
    return program === unit.program ? undefined : { ...unit, program };
  }
  return inLaterStandard(unit, errors) ?? withMembersShown(unit, errors);
}

/** As `sitegen judge` does, this takes the first standard in which a program compiles. */
function inLaterStandard(unit: Unit, errors: Diagnostic[]): Unit | undefined {
  const [first] = errors;
  const name = undeclaredIn(first);
  const has = (standard: number) => !!name && isBroughtIn(name, unit.program, standard);
  // Before C++17, `vector a(n, 0)` makes vector an unknown type.
  const lacksArguments =
    has(14) && /^(?:unknown type name|no type named)(?!.*'std::)/.test(first.text);
  const cures = (standard: number) =>
    (has(standard) && !has(unit.standard)) ||
    (standard === 17 && lacksArguments) ||
    NEEDS.some(([needed, error]) => needed === standard && error.test(first.text));
  const standard = STANDARDS.find((each) => each > unit.standard && cures(each));
  return standard ? unitOf(unit, standard) : undefined;
}

/** Hiding `count` also hides `set::count`. That is undone, unless the library's own is used too. */
function withMembersShown(unit: Unit, errors: Diagnostic[]): Unit | undefined {
  const used = errors.map(undeclaredIn);
  const members = errors.map(missingMemberIn);
  const hidden = unit.hidden.filter((name) => used.includes(name) || !members.includes(name));
  return hidden.length < unit.hidden.length ? { ...unit, hidden } : undefined;
}

/** `int a[n][n] = {0}`, cut where Clang points at it. See c-library.h. No line moves. */
function withZeroedArray(before: string, after: string): string {
  const [opening = "", name] = /(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^\]]*$/.exec(codeOf(before)) ?? [];
  const [declared, sizes, zero] = /^([^;={]*)=? *\{[{ ]*(0|false)?(?: *\})+/.exec(after) ?? [];
  if (!declared || !name) return before + after;
  const macro = zero && /\]\s*\[/.test(opening + sizes) ? "__ZEROED_ROWS" : "__ZEROED";
  return `${before}${sizes}, ${macro}(${name})${after.slice(declared.length)}`;
}
