// A program's numbered lines, with those of this step marked and worked out.

import { make } from "../../lib/dom";
import { say } from "../../lib/words";
import {
  beginsAs,
  type Language,
  type Program,
  type Run,
  type Values,
  type Visit,
} from "./program";

const TRUTHS = { cpp: ["false", "true"], py: ["False", "True"] };
const COMMENT = { cpp: /\/\/.*/, py: /#.*/ };
const CONDITION = { cpp: /^if \((.*)\)/, py: /^if (.*):/ };
const FORMULA = /^(?:int )?\w+ = ([^;]*)/;

export class CodeLines {
  readonly element = make("ol", { class: "code", tabindex: 0, "aria-label": say("program.lines") });
  private readonly rows: { item: HTMLElement; source: HTMLElement; code: string }[];

  /** In a loop over the board, the last lines decide. They stay in view if not all marks fit. */
  private isInLoop = false;

  constructor(
    program: Program,
    private readonly language: Language,
  ) {
    this.rows = program.lines.map((html) => {
      const source = make("code");
      source.innerHTML = html;
      const code = source.textContent ?? "";
      const item = make("li", {}, source);
      item.style.setProperty("--indent", `${code.length - code.trimStart().length}ch`);
      return { item, source, code };
    });
    this.element.append(...this.rows.map(({ item }) => item));
    new ResizeObserver(() => this.bringMarksIntoView()).observe(this.element);
  }

  get text(): string {
    return this.rows.map(({ code }) => `${code}\n`).join("");
  }

  mark({ visits, isForOneCell }: Run): void {
    this.isInLoop = isForOneCell;
    for (const { item, source, code } of this.rows) {
      const visit = visits.find(({ line }) => beginsAs(code, line, this.language));
      item.classList.toggle("runs", Boolean(visit));
      item.replaceChildren(source);
      if (!visit) continue;
      item.prepend(make("span", { class: "offscreen" }, say("program.runs")));
      const working = workingOf(code, visit, this.language);
      if (working) item.append(make("span", { class: "working" }, working));
    }
    this.bringMarksIntoView();
  }

  /** Scrolls the list alone, never the page, and only if it must. */
  private bringMarksIntoView(): void {
    const marked = [...this.element.querySelectorAll<HTMLElement>(".runs")];
    if (!marked.length) return;
    const [first, last] = [marked[0], marked[marked.length - 1]];
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    const { scrollTop, clientHeight } = this.element;
    if (top >= scrollTop && bottom <= scrollTop + clientHeight) return;
    if (this.isInLoop && bottom - top > clientHeight) {
      const end = marked.filter((item) => item.querySelector(".working")).at(-1) ?? last;
      this.element.scrollTop = Math.max(top, end.offsetTop + end.offsetHeight - clientHeight);
      return;
    }
    const spare = Math.max(0, clientHeight - (bottom - top));
    this.element.scrollTop = top - Math.min(spare / 2, first.offsetHeight);
  }
}

/** The line with its numbers put in: `(1-2+5)%5+1 → 4%5+1 → 5`. Empty for one such as `x = 1`. */
function workingOf(code: string, visit: Visit, language: Language): string {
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
