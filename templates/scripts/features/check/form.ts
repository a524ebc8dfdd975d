// The check page's fields. The answer stays text, and never leaves the page.

import { find } from "../../lib/dom";
import { DEFAULT_RULES } from "../../lib/fragments";
import { say } from "../../lib/words";
import { PUZZLE } from "../../shell/page";
import { LineNumbers } from "./line-numbers";

/** The fields as they were typed. */
export interface Filled {
  n: string;
  rules: string;
  text: string;
}

export function areSame(one: Filled, other: Filled): boolean {
  return one.n === other.n && one.rules === other.rules && one.text === other.text;
}

export class CheckForm {
  readonly element = find<HTMLFormElement>("#check");
  readonly file = find<HTMLInputElement>("#file");
  readonly submit = this.element.querySelector("button.primary");
  private readonly size = find<HTMLInputElement>("#n");
  private readonly rules = this.element.querySelector("select");
  private readonly box = find<HTMLTextAreaElement>("#answer");
  private readonly limit = Number(this.element.dataset.limit);
  readonly offersRules = this.rules !== null;
  readonly lines = new LineNumbers(this.box);
  readonly blank: Filled = { n: this.size.defaultValue, rules: DEFAULT_RULES, text: "" };

  read(): Filled {
    return { n: this.size.value, rules: this.rules?.value ?? DEFAULT_RULES, text: this.box.value };
  }

  fill({ n, rules, text }: Filled): void {
    this.size.value = n;
    if (this.rules) this.rules.value = rules;
    this.box.value = text;
    this.lines.count();
  }

  /** Why this cannot be checked, if it cannot. */
  obstacle({ n, text }: Filled): string | null {
    const [least, most, stride] = [this.size.min, this.size.max, this.size.step].map(Number);
    const size = n === "" ? Number.NaN : Number(n);
    const isAllowed = size >= least && size <= most && (size - least) % stride === 0;
    return isAllowed ? this.overLimit(text.length) : say(`${PUZZLE}.check-size`, { least, most });
  }

  overLimit(length: number): string | null {
    return length > this.limit ? say("check.too-large", { limit: this.limit >> 20 }) : null;
  }
}
