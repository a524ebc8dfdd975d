// Fill the square: the reader places each number, and a wrong cell is answered with its rule.

import { markRule, rulesList } from "../../board/legend";
import { SMALL } from "../../board/palette";
import { sceneOf } from "../../board/scene";
import type { Trace } from "../../board/trace";
import { Viewer } from "../../board/viewer";
import { keep } from "../../lib/address";
import { place, where } from "../../lib/cells";
import { button, make } from "../../lib/dom";
import { say, together } from "../../lib/words";
import { onReturn, PROGRESS, TryPanel } from "../../try/panel";
import { printAsSheet } from "../../try/sheet";

export function fillTheSquare(trace: Trace, caption: (step: number) => string): HTMLElement {
  const { n } = trace;
  const viewer = new Viewer(n);
  const rules = rulesList("magic");
  const hint = button(say("magic.try.hint"), showMe);
  const panel = new TryPanel(viewer, [hint, button(say("steps.restart"), restart)], rules);
  const firstCursor = n > SMALL ? n + (n + 1) / 2 : 1; // a lens must see the cell for 1
  let placed = 0;
  let cursor = firstCursor;
  let byKeys = false;

  const isDone = () => placed === n * n;
  const cellOf = (number: number) => trace.at.indexOf(number) + 1;

  function show(reply: string, isMistake = false) {
    // A cursor that nobody moved would look like a hint, and one on a mistake would hide its mark.
    const marks = isMistake ? { faulty: [cursor] } : { cursor: byKeys ? cursor : undefined };
    viewer.show({ ...sceneOf(trace, placed), ...marks, focus: cursor });
    const prompt = say(isDone() ? "magic.try.done" : "magic.try.prompt", { number: placed + 1 });
    panel.tell(prompt, reply, isMistake);
    hint.setAttribute("aria-disabled", `${isDone()}`);
    markRule(rules, isMistake ? trace.steps[placed].rule : undefined);
  }

  function resume(count: number, ...praise: string[]) {
    placed = count;
    cursor = placed ? cellOf(placed) : firstCursor;
    viewer.follows.checked = true;
    show(together([...praise, placed ? caption(placed) : say("magic.try.how")]));
  }

  function advanceTo(count: number, ...praise: string[]) {
    resume(count, ...praise);
    keep(PROGRESS, placed);
  }

  function choose(cell: number) {
    const number = trace.at[cell - 1];
    // To choose the newest number again is a slip of the hand, not of the mind.
    if (isDone() || number === placed) return;
    if (number === placed + 1) return advanceTo(number, say("magic.try.right"));
    const { rule, blocked } = trace.steps[placed];
    const wrong = number < placed ? say("magic.try.taken", { number }) : say("magic.try.wrong");
    const because = `magic.because.rule-${rule}${blocked ? "-blocked" : ""}`;
    cursor = cell;
    show(together([wrong, say(because, { previous: placed })]), true);
  }

  function tap(cell: number) {
    byKeys = false;
    choose(cell);
  }

  /** The cursor wraps, as the method does. */
  function arrow(down: number, right: number) {
    const [row, column] = place(cursor, n);
    byKeys = true;
    cursor = ((row + down + n) % n) * n + ((column + right + n) % n) + 1;
    const number = trace.at[cursor - 1];
    const key = number <= placed ? "magic.try.at-number" : "magic.try.at-empty";
    show(say(key, { number, ...where(cursor, n) }));
  }

  /** A cursor that is not in sight is shown first. */
  function enter() {
    if (byKeys) choose(cursor);
    else arrow(0, 0);
  }

  function showMe() {
    byKeys = false;
    if (!isDone()) advanceTo(placed + 1);
  }

  function restart() {
    byKeys = false;
    advanceTo(0);
  }

  panel.listen(say("magic.try.how"), { tap, arrow, enter });
  resume(0);
  onReturn<number>(resume);
  printAsSheet(panel.element, trace, [
    make("h1", {}, say("magic.solution", { n })),
    make("p", {}, say("magic.start", { n, last: n * n })),
    rulesList("magic"),
  ]);
  return panel.element;
}
