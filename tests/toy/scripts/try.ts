import { sceneOf } from "../../board/scene";
import type { Trace } from "../../rules/trace";
import { say } from "../../lib/words";
import { TryPanel } from "../../features/try/panel";

export function countAlong(trace: Trace): HTMLElement {
  let written = 0;
  const help = () => show(Math.min(written + 1, trace.steps.length));
  const tap = (cell: number) => {
    if (trace.at[cell - 1] === written + 1) help();
  };
  const labels = { board: say("snake.try.title"), help: say("snake.try.help") };
  const actions = { tap, arrow() {}, enter: help, help, restart: () => show(0) };
  const panel = new TryPanel(labels, actions);

  function show(count: number) {
    written = count;
    panel.viewer.show(sceneOf(trace, written));
    if (written === trace.steps.length) panel.tell(say("snake.right"), "", "finished");
    else panel.tell(say("snake.write", { number: written + 1 }), "", "playing");
  }

  show(0);
  return panel.element;
}
