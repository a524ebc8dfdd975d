// Every state so far, for undo and redo. The address's fragment holds the plan, and the rest is
// kept with its history entry.

import * as address from "../../../lib/address";
import { make } from "../../../lib/dom";
import { type Attempt, attemptFragment, DEFAULT_RULES, readAttempt } from "../../../lib/fragments";
import { say } from "../../../lib/words";
import { GAME_SIZES } from "../index";
import { play } from "../playout";
import { isHopeless, standingOf } from "./standing";
import { after, name, type State, start } from "./state";

export interface Timeline {
  states: State[];
  now: number;
}

export interface Session {
  timeline: Timeline;
  showsPlaces: boolean;
}

const KEPT = "design";
const NEW: Attempt = { n: GAME_SIZES.first, rules: DEFAULT_RULES, answer: [] };

export function present({ states, now }: Timeline): State {
  return states[now];
}

/** A move, which takes the place of whatever could be redone. */
export function extend({ states, now }: Timeline, state: State): Timeline {
  return { states: [...states.slice(0, now + 1), state], now: now + 1 };
}

/** More of the latest move, such as the next picture of a drag. One undo takes back both. */
export function amend({ states, now }: Timeline, state: State): Timeline {
  return { states: [...states.slice(0, now), state], now };
}

/** Another K on offer. That is no move yet, so what can be redone stays. */
export function reoffer({ states, now }: Timeline, state: State): Timeline {
  return { states: states.map((each, index) => (index === now ? state : each)), now };
}

/** Back to just before the end of the turn that spoilt the game. */
export function takeBack({ states, now }: Timeline): Timeline {
  let before = now;
  while (isHopeless(standingOf(states[before]))) before--;
  return { states, now: before };
}

/** A linked plan, as if it had been played here. */
function timelineOf({ n, rules, answer, position }: Attempt): Timeline {
  const states = [start(n, rules)];
  // For each turn, the index of the state after its moves, and of that after its removal.
  const stops = [{ moved: 0, ended: 0 }];
  const { turns } = play(n, answer, rules);
  for (const [index, { moves, removed }] of turns.entries()) {
    const named = name(states[states.length - 1], moves);
    states.push(named, { ...named, marked: removed }, after(named, answer.slice(0, index + 1)));
    stops.push({ moved: states.length - 3, ended: states.length - 1 });
  }
  // Turns that the checker would not play stay in the plan, so that its link loses nothing.
  if (answer.length > turns.length) states.push(after({ n, rules }, answer));
  const stop = position && stops[Math.max(position.step, 0)];
  if (!stop) return { states, now: states.length - 1 };
  return { states, now: position.beforeRemoval ? stop.moved : stop.ended };
}

/** The plan includes the turns that can be redone, and the position says how many are played. */
function attemptOf({ states, now }: Timeline): Attempt {
  const { n, rules, plan, isNamed } = states[now];
  let answer = plan;
  for (const later of states.slice(now + 1)) {
    const isNewGame = !later.plan.length && answer.length > 0;
    if (isNewGame || later.n !== n || later.rules !== rules) break;
    answer = later.plan;
  }
  if (answer.length === plan.length) return { n, rules, answer };
  const step = plan.length;
  const position = isNamed ? { step: step + 1, beforeRemoval: true } : { step };
  return { n, rules, answer, position };
}

export function save(session: Session): void {
  address.write(attemptFragment(attemptOf(session.timeline)));
  address.keep(KEPT, session);
}

/** In a new history entry, so that Back returns to the game before. */
export function saveAsNew(session: Session): void {
  address.push(attemptFragment(attemptOf(session.timeline)), { [KEPT]: session });
}

/** An address that cannot be played gives a new game, and a refusal that says why. */
export function load(): { session: Session; refusal: (Node | string)[] } {
  const kept = address.kept<Session>(KEPT);
  if (kept) return { session: kept, refusal: [] };
  const asked = readAttempt(address.fragment());
  const refusal = refusalOf(asked);
  const isPlayable = asked && typeof asked === "object" && !refusal.length;
  const timeline = timelineOf(isPlayable ? asked : NEW);
  return { session: { timeline, showsPlaces: true }, refusal };
}

export function checkAddress(attempt: Attempt): string {
  return address.absolute(`../check/index.html${attemptFragment(attempt)}`);
}

function refusalOf(asked: Attempt | string | null): (Node | string)[] {
  if (typeof asked === "string") return [say(`address.${asked}`)];
  const { least, most } = GAME_SIZES;
  if (!asked || (asked.n >= least && asked.n <= most)) return [];
  const why = say("design.no-such-size", { n: asked.n, least, most });
  const toChecker = make("a", { href: checkAddress(asked) }, say("design.check"));
  return asked.n > most && asked.answer.length ? [why, " ", toChecker] : [why];
}
