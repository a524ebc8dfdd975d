// The game in the address. The fragment holds the plan, and the rest is kept with its entry.

import * as address from "../../../lib/address";
import { make } from "../../../lib/dom";
import { attemptFragment, DEFAULT_RULES, readAttempt } from "../../../lib/fragments";
import { say } from "../../../lib/words";
import { GAME_SIZES } from "../rules";
import { checkAddress } from "./record";
import { bookmarkOf, type Timeline, timelineOf } from "./timeline";

export interface Session {
  timeline: Timeline;
  showsPlaces: boolean;
}

const KEPT = "design";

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
  const refusal = [];
  let attempt = { n: GAME_SIZES.first, rules: DEFAULT_RULES, answer: [] as number[][] };
  if (typeof asked === "string") {
    refusal.push(say(`address.${asked}`));
  } else if (asked && (asked.n < GAME_SIZES.least || asked.n > GAME_SIZES.most)) {
    refusal.push(
      say("design.no-such-size", { n: asked.n, least: GAME_SIZES.least, most: GAME_SIZES.most }),
    );
    if (asked.n > GAME_SIZES.most && asked.answer.length) {
      refusal.push(" ", make("a", { href: checkAddress(asked) }, say("design.check")));
    }
  } else if (asked) {
    attempt = asked;
  }
  return { session: { timeline: timelineOf(attempt), showsPlaces: true }, refusal };
}
