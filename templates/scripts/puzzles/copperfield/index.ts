// David Copperfield's trick, SGU 109.

import { say } from "../../lib/words";
import type { Answer, Review } from "../review";
import { fewestTurns, play } from "./checker";
import { traceOf } from "./trace";

export function review(n: number, answer: Answer, rules: string): Review {
  const game = play(n, answer, rules);
  const [turns, fewest] = [answer.length, fewestTurns(n, rules)];
  const praise = [
    say("copperfield.accepted", { picture: game.places[0] }),
    say(turns === fewest ? "copperfield.fewest" : "copperfield.longer", { turns, fewest }),
  ];
  return { fault: game.fault, praise, ...traceOf(game) };
}
