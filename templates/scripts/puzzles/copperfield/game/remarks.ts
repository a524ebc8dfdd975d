// What the page says about the game.

import { colourOf } from "../../../lib/cells";
import { say, together } from "../../../lib/words";
import { FEW } from "../playout";
import { fewestTurns } from "../rules";
import { colourName, whereTheFingerIs } from "../trace";
import type { Hint } from "./hint";
import type { Standing } from "./standing";
import type { View } from "./view";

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
  const { kind, playout, loss } = standing;
  const { n, rules, plan } = state;
  if (loss) {
    const title = say(loss.fault.walk ? "design.beaten" : "design.against-the-rules");
    return { title, text: together(loss.fault.why), advice: loss.told.at(-1) ?? "", tone: "lost" };
  }
  if (kind === "won") {
    const [turns, fewest] = [plan.length, fewestTurns(n, rules)];
    const isPerfect = turns === fewest;
    return {
      title: say(isPerfect ? "design.perfect" : "design.won"),
      text: together([
        say("copperfield.accepted", { picture: playout.places[0] }),
        say(isPerfect ? "copperfield.fewest" : "copperfield.longer", { turns, fewest }),
      ]),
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
  const text = say("design.sound", { count: playout.board.remaining().length });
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
  const why = standing.loss ? together(standing.loss.fault.why) : splitText(standing);
  return { title: say("design.no-hint"), text: why, advice: "" };
}

function splitText({ islands, playout }: Standing): string {
  const [one, other] = islands.map((island) => playout.places.find((at) => island.includes(at)));
  return say("design.split", { count: islands.length, one, other });
}

function whereItWent({ state: { moves }, reach }: View): string {
  if (!reach) return say("design.unseen", { moves });
  const { fingers, places } = reach;
  return whereTheFingerIs({ moves, fingers, places: places.length, fewPlaces: places });
}

function whatIsMarked({ state: { marked }, standing, islands }: View): string {
  if (standing.kind === "split") return say("design.still-split");
  if (islands.length) return say("design.would-split", { count: islands.length });
  return marked.length ? say("design.marked", { count: marked.length }) : say("design.mark");
}
