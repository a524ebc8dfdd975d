// A line worked out with the numbers put in: `(1-2+5)%5+1 → 4%5+1 → 5`.

import type { Language } from "./listing";
import type { Values, Visit } from "./run";

const TRUTHS = { cpp: ["false", "true"], py: ["False", "True"] };
const COMMENT = { cpp: /\/\/.*/, py: /#.*/ };
const CONDITION = { cpp: /^if \((.*)\)/, py: /^if (.*):/ };
const FORMULA = /^(?:int )?\w+ = ([^;]*)/;

/** Empty for a line such as `x = 1`, which leaves nothing to work out. */
export function workingOf(code: string, visit: Visit, language: Language): string {
  const { values, name, result } = visit;
  if (result === undefined) return "";
  const statement = code.replace(COMMENT[language], "").trim();
  if (typeof result === "boolean") {
    const condition = CONDITION[language].exec(statement)?.[1] ?? "";
    return stages(condition, values, TRUTHS[language][Number(result)]);
  }
  const formula = FORMULA.exec(statement)?.[1] ?? "";
  if (/[-+*/%,]/.test(formula)) return stages(formula, values, `${result}`);
  return formula === `${result}` ? "" : `${name} = ${result}`;
}

function stages(expression: string, values: Values, result: string): string {
  const putIn = (text: string, names: RegExp) =>
    text.replace(names, (name) => `${values[name] ?? name}`);
  const withVariables = putIn(expression, /[a-z]+/g);
  const withElements = putIn(withVariables, /[a-z]+(\[\d+\])+/g);
  return [...new Set([withVariables, withElements, addedUp(withElements), result])].join(" → ");
}

/** Each sum in brackets becomes its total, unless the brackets are a function's. */
function addedUp(expression: string): string {
  return expression.replace(/\B\(\d+( ?[-+] ?\d+)+\)/g, (sum) => {
    const terms = sum.replaceAll(" ", "").match(/-?\d+/g) ?? [];
    return `${terms.reduce((total, term) => total + Number(term), 0)}`;
  });
}
