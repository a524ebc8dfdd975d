// Fill the square: the reader places each number. A rule is told when it is first needed, and
// again after a wrong cell.

import { markRule, rulesList } from "../../board/legend";
import { sceneOf } from "../../board/scene";
import { SMALL, UNIT } from "../../board/style";
import { printAsSheet, storedAs, TryPanel } from "../../features/try/panel";
import { place, where } from "../../lib/cells";
import { onChangeElsewhere, recall, remember } from "../../lib/device";
import { make } from "../../lib/dom";
import { say, together } from "../../lib/words";
import type { Trace } from "../../rules/trace";

export function fillTheSquare(trace: Trace, caption: (step: number) => string): HTMLElement {
  const { n } = trace;
  const rules = rulesList("magic");
  const labels = { board: say("magic.try.how"), help: say("magic.try.hint") };
  const panel = new TryPanel(labels, { tap, arrow, enter, help, restart }, rules);
  const firstCursor = n > SMALL ? n + (n + 1) / 2 : 1; // a lens must see the cell for 1
  const backing = `<rect class="backing" width="${n * UNIT}" height="${n * UNIT}"/>`;
  let placed = 0;
  let cursor = firstCursor;
  let byKeys = false;

  const isDone = () => placed === n * n;
  const cellOf = (number: number) => trace.at.indexOf(number) + 1;

  /** For each number from 1, the rule that places it. */
  const reasons = trace.steps.map(
    ({ rule, blocked }) => `rule-${rule}${blocked ? "-blocked" : ""}`,
  );
  const isNewRule = () => !isDone() && reasons.indexOf(reasons[placed]) === placed;
  const whereNext = () => say(`magic.because.${reasons[placed]}`, { previous: placed });

  function show(reply: string[], isMistake = false) {
    // A cursor that nobody moved would look like a hint, and one on a mistake would hide its mark.
    const marks = isMistake ? { faulty: [cursor] } : { cursor: byKeys ? cursor : undefined };
    const circled = placed ? [] : [cellOf(1)];
    panel.viewer.show({ ...sceneOf(trace, placed), ...marks, fingers: circled, focus: cursor });
    if (n <= SMALL)
      panel.viewer.board.querySelector("svg")?.insertAdjacentHTML("afterbegin", backing);
    markRule(rules, isMistake || isNewRule() ? trace.steps[placed].rule : undefined);
    if (isDone()) return panel.tell(say("magic.try.done"), together(reply), "finished");
    const prompt = say("magic.try.prompt", { number: placed + 1 });
    panel.tell(prompt, together(reply), isMistake ? "mistake" : "playing");
  }

  function advanceTo(count: number, ...praise: string[]) {
    placed = count;
    cursor = placed ? cellOf(placed) : firstCursor;
    remember(storedAs(), placed);
    if (!placed) show([say("magic.try.first", { last: n * n })]);
    else if (isDone()) show([say("magic.step.done", { count: placed, sum: trace.sums[0] })]);
    else show([...praise, isNewRule() ? whereNext() : caption(placed)]);
  }

  function choose(cell: number) {
    const number = trace.at[cell - 1];
    // A second tap on the newest number is an accident, so it counts as no mistake.
    if (isDone() || number === placed) return;
    if (number === placed + 1) return advanceTo(number, say("magic.try.right"));
    const wrong = number < placed ? say("magic.try.taken", { number }) : say("magic.try.wrong");
    cursor = cell;
    show([wrong, whereNext()], true);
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
    show([say(key, { number, ...where(cursor, n) })]);
  }

  /** A cursor that is not in sight is shown first. */
  function enter() {
    if (byKeys) choose(cursor);
    else arrow(0, 0);
  }

  function help() {
    byKeys = false;
    advanceTo(placed + 1);
  }

  function restart() {
    byKeys = false;
    advanceTo(0);
  }

  const resume = () => advanceTo(recall<number>(storedAs()) ?? 0);
  resume();
  onChangeElsewhere(storedAs(), resume);
  printAsSheet(panel.element, trace, [
    make("h1", {}, say("magic.solution", { n })),
    make("p", {}, say("magic.start", { n, last: n * n })),
    rulesList("magic"),
  ]);
  return panel.element;
}
