// Fill the square: the reader places each number, and a wrong cell is answered with its rule.

import { markRule, rulesList } from "../../board/legend";
import { sceneOf } from "../../board/scene";
import type { Trace } from "../../board/trace";
import { Viewer } from "../../board/viewer";
import { place, where } from "../../lib/cells";
import { button, make } from "../../lib/dom";
import { say, together } from "../../lib/words";
import { exerciseLayout } from "../try";

export function fillTheSquare(trace: Trace, caption: (step: number) => string): HTMLElement {
  const { n } = trace;
  const viewer = new Viewer(n);
  const prompt = make("strong", { class: "counter" });
  const reply = make("span", { class: "caption" });
  const rules = rulesList("magic");
  let placed = 0;
  let cursor = 1;

  function show(text: string, faulty: number[] = []) {
    const blank = { tiles: trace.at.map(() => ""), boxed: [], sums: [] };
    const scene = placed ? sceneOf(trace, placed) : { ...sceneOf(trace, 1), ...blank };
    viewer.show({ ...scene, faulty, cursor, focus: cursor });
    const done = placed === n * n;
    prompt.textContent = done
      ? say("magic.try.done")
      : say("magic.try.prompt", { number: placed + 1 });
    reply.textContent = text;
    hint.setAttribute("aria-disabled", `${done}`);
    markRule(rules, faulty.length ? trace.steps[placed].rule : undefined);
  }

  function tap(cell: number) {
    if (placed === n * n) return;
    cursor = cell;
    const number = trace.at[cell - 1];
    if (number === placed + 1) return show(together([say("magic.try.right"), caption(++placed)]));
    const { rule, blocked } = trace.steps[placed];
    const wrong = number <= placed ? say("magic.try.taken", { number }) : say("magic.try.wrong");
    const name = `rule-${rule}${blocked ? "-blocked" : ""}`;
    show(together([wrong, say(`magic.because.${name}`, { previous: placed })]), [cell]);
  }

  /** The cursor wraps, as the method does. */
  function arrow(down: number, right: number) {
    const [row, column] = place(cursor, n);
    cursor = ((row + down + n) % n) * n + ((column + right + n) % n) + 1;
    const number = trace.at[cursor - 1];
    show(
      say(`magic.try.${number <= placed ? "at-number" : "at-empty"}`, {
        number,
        ...where(cursor, n),
      }),
    );
  }

  function restart() {
    placed = 0;
    cursor = n > 10 ? n + (n - 1) / 2 : 1; // a lens must start where it can see the first cell
    show(say("magic.try.how"));
  }

  const hint = button(say("magic.try.hint"), () => {
    viewer.follows.checked = true;
    tap(trace.at.indexOf(placed + 1) + 1);
  });
  viewer.listen(say("magic.try.how"), { tap, arrow, enter: () => tap(cursor) });
  restart();
  return exerciseLayout(
    viewer,
    [reply, prompt],
    [hint, button(say("steps.restart"), restart)],
    rules,
  );
}
