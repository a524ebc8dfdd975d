// What the page says about the game.

import { colourOf } from "../../../lib/cells";
import { say, together } from "../../../lib/words";
import { tellWalk } from "../../../rules/checking";
import { FEW, fewestTurns } from "../playout";
import { colourName, praiseFor, whereTheFingerIs } from "../trace";
import type { Hint } from "./hint";
import type { Standing, View } from "./standing";

export interface Remark {
  title: string;
  /** How things stand. */
  text: string;
  /** What to do about it. It changes more often, and is read aloud by itself. */
  advice: string;
  tone: "plain" | "warning" | "lost" | "won";
}

export function remarkOn(view: View): Remark {
  const { state, standing } = view;
  const { kind, playout } = standing;
  const { n, rules, plan } = state;
  if (playout.fault) {
    const { why, walk } = playout.fault;
    const title = say(walk ? "design.beaten" : "design.against-the-rules");
    return { title, text: together(why), advice: tellWalk(walk).at(-1) ?? "", tone: "lost" };
  }
  if (kind === "won") {
    return {
      title: say(plan.length === fewestTurns(n, rules) ? "design.perfect" : "design.won"),
      text: together(praiseFor(playout, rules)),
      advice: say("design.plan-below"),
      tone: "won",
    };
  }
  const title = say("copperfield.step-name", { step: plan.length + 1 });
  const tone = view.islands.length ? "warning" : "plain";
  if (state.isNamed) return { title, tone, text: whereItWent(view), advice: whatIsMarked(view) };
  if (kind === "split") {
    return { title: say("design.split-title"), tone, text: splitText(standing), advice: "" };
  }
  if (!plan.length) return { title, tone, text: say("design.opening"), advice: "" };
  const text = say("design.sound", { count: playout.board.left });
  return { title, tone, text, advice: say("design.name-next") };
}

export function remarkOnHint(hint: Hint, n: number): Partial<Remark> {
  const { moves, removed, centre, radius } = hint;
  const count = removed.length;
  const what = count <= FEW ? "design.hint-few" : "design.hint-many";
  const colour = (colourOf(centre, n) + radius) % 2; // of the finger
  const why = removed.some((picture) => colourOf(picture, n) === colour)
    ? say(radius ? "design.hint-near" : "design.hint-there", { centre, count: radius })
    : say("design.hint-colour", { colour: colourName(colour), other: colourName(1 - colour) });
  return {
    title: say("design.hint"),
    text: together([say(what, { moves, count, pictures: removed }), why]),
    advice: radius ? say("design.hint-ahead", { count: radius }) : say("design.hint-wins"),
  };
}

/** In place of a hint. */
export function remarkOnNoHint(standing: Standing): Partial<Remark> {
  const { fault } = standing.playout;
  const text = fault ? together(fault.why) : splitText(standing);
  return { title: say("design.no-hint"), text, advice: "" };
}

function splitText({ islands, playout }: Standing): string {
  const [one, other] = islands.map((island) => playout.places.find((at) => island.includes(at)));
  return say("design.split", { count: islands.length, one, other });
}

function whereItWent({ state: { n, moves }, reach }: View): string {
  if (!reach) return say("design.unseen", { moves });
  return whereTheFingerIs(moves, colourOf(reach[0], n), reach, reach.length);
}

function whatIsMarked({ state: { marked }, standing, islands }: View): string {
  if (standing.kind === "split") return say("design.still-split");
  if (islands.length) return say("design.would-split", { count: islands.length });
  return marked.length ? say("design.marked", { count: marked.length }) : say("design.mark");
}
