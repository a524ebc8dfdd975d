// The game in the address. The fragment holds the plan, and the rest is kept with its entry.

import * as address from "../../../lib/address";
import { make } from "../../../lib/dom";
import { type Attempt, attemptFragment, DEFAULT_RULES, readAttempt } from "../../../lib/fragments";
import { say } from "../../../lib/words";
import { GAME_SIZES } from "../rules";
import { checkAddress } from "./record";
import { bookmarkOf, type Timeline, timelineOf } from "./timeline";

export interface Session {
  timeline: Timeline;
  showsPlaces: boolean;
}

const KEPT = "design";
const NEW: Attempt = { n: GAME_SIZES.first, rules: DEFAULT_RULES, answer: [] };

export function save(session: Session): void {
  address.write(attemptFragment(bookmarkOf(session.timeline)));
  address.keep(KEPT, session);
}

/** In a new history entry, so that Back returns to the game before. */
export function saveAsNew(session: Session): void {
  address.push(attemptFragment(bookmarkOf(session.timeline)), { [KEPT]: session });
}

/** An address that cannot be played gives a new game, and a refusal that says why. */
export function load(): { session: Session; refusal: (Node | string)[] } {
  const kept = address.kept<Session>(KEPT);
  if (kept) return { session: kept, refusal: [] };
  const asked = readAttempt(address.fragment());
  const refusal = refusalOf(asked);
  const isPlayable = asked && typeof asked === "object" && !refusal.length;
  return {
    session: { timeline: timelineOf(isPlayable ? asked : NEW), showsPlaces: true },
    refusal,
  };
}

function refusalOf(asked: Attempt | string | null): (Node | string)[] {
  if (typeof asked === "string") return [say(`address.${asked}`)];
  const { least, most } = GAME_SIZES;
  if (!asked || (asked.n >= least && asked.n <= most)) return [];
  const why = say("design.no-such-size", { n: asked.n, least, most });
  const toChecker = make("a", { href: checkAddress(asked) }, say("design.check"));
  return asked.n > most && asked.answer.length ? [why, " ", toChecker] : [why];
}
