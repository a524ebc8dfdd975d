// What each of the player's actions does to the game.

import { onArrival } from "../../../lib/address";
import { say, type Values } from "../../../lib/words";
import { GAME_SIZES } from "../index";
import { fewestTurns } from "../playout";
import type { Offer, Offers } from "./controls";
import { endingFilm, type Shot, spreadFilm, walkFilm } from "./films";
import { hintFor } from "./hint";
import { remarkOnHint, remarkOnNoHint } from "./remarks";
import { Screen } from "./screen";
import {
  amend,
  extend,
  load,
  present,
  reoffer,
  type Session,
  save,
  saveAsNew,
  type Timeline,
  takeBack,
} from "./session";
import { isHopeless, type View, viewOf } from "./standing";
import { endTurn, mark, name, nearestFree, objectionTo, type State, start } from "./state";

type Film = (view: View) => Shot[];

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export function startGame(): void {
  const magician = new Magician();
  onArrival(() => magician.arrive());
}

export class Magician {
  private session: Session = load().session;
  private view = viewOf(present(this.session.timeline), this.session.showsPlaces);
  private readonly screen: Screen = new Screen(this);

  /** Show what the address says. */
  arrive(): void {
    const { session, refusal } = load();
    this.show(session, ({ standing }) => walkFilm(standing.playout));
    this.screen.refuse(refusal);
    this.screen.bringIntoView();
  }

  /** What was typed need not be a legal K, or a number. */
  setMoves(moves: number): void {
    const state = { ...this.view.state, moves };
    const change = state.isNamed ? amend : reoffer;
    if (this.allows(moves)) this.go(change(this.session.timeline, state), spreadFilm);
  }

  /** To the nearest free K that is smaller (-1) or larger (1). */
  stepMoves(way: number): void {
    this.setMoves(nearestFree(this.view.state, way));
  }

  name(): void {
    const { state } = this.view;
    if (!state.isNamed && this.allows()) this.move(name(state), spreadFilm);
  }

  /** A tap before K is named names it. `continues` is true after the first change of a drag. */
  mark(picture: number, isMarked: boolean, continues: boolean): void {
    const { state } = this.view;
    const marked = mark(state, picture, isMarked);
    if (!this.allows()) return;
    if (continues) this.go(amend(this.session.timeline, marked));
    else this.move(marked, state.isNamed ? undefined : spreadFilm);
  }

  private endTurn(): void {
    const { view } = this;
    if (!this.allows()) return;
    if (view.state.marked.length) this.move(endTurn(view.state), endingFilm);
    else this.screen.tell(view, { advice: say("design.mark-one-first"), tone: "warning" });
  }

  /** Undo is -1, and redo 1. */
  travel(way: number): void {
    const { states, now } = this.session.timeline;
    if (states[now + way]) this.go({ states, now: now + way });
  }

  showPlaces(showsPlaces: boolean): void {
    this.session = { ...this.session, showsPlaces };
    this.go(this.session.timeline);
  }

  hint(): void {
    const { state, standing } = this.view;
    if (isHopeless(standing)) this.screen.tell(this.view, remarkOnNoHint(standing));
    if (standing.kind !== "open") return;
    const hint = hintFor(state, standing.playout);
    const hinted = { ...name(state, hint.moves), marked: hint.removed };
    if (!state.isNamed || state.moves !== hint.moves) this.move(hinted, spreadFilm);
    else if (state.marked.join() !== hint.removed.join()) this.move(hinted);
    this.screen.tell(this.view, remarkOnHint(hint, state.n));
  }

  restart(): void {
    const { n, rules, plan, isNamed } = this.view.state;
    if (plan.length || isNamed) this.begin(n, rules);
  }

  /** Undo returns to the game before, and so does Back. */
  begin(n: number, rules: string): void {
    const hadPlan = this.view.state.plan.length > 0;
    this.show({ ...this.session, timeline: extend(this.session.timeline, start(n, rules)) });
    saveAsNew(this.session);
    if (hadPlan) this.screen.tell(this.view, { text: say("design.begun-again", { n }) });
    this.screen.bringIntoView();
  }

  /** Is the K in the field legal? If not, the player is told why. */
  private allows(moves = this.screen.controls.typed()): boolean {
    const objection = objectionTo(moves, this.view.state);
    if (!objection) return true;
    this.screen.tell(this.view, { text: objection, advice: "", tone: "warning" });
    this.showControls(moves);
    return false;
  }

  private move(state: State, film?: Film): void {
    this.go(extend(this.session.timeline, state), film);
  }

  private go(timeline: Timeline, film?: Film): void {
    this.show({ ...this.session, timeline }, film);
    save(this.session);
  }

  private show(session: Session, film?: Film): void {
    this.session = session;
    this.view = viewOf(present(session.timeline), session.showsPlaces);
    this.screen.show(this.view, film && !STILL.matches ? film(this.view) : []);
    this.showControls(this.view.state.moves);
  }

  /** `typed` is what stands in K's field. */
  private showControls(typed: number): void {
    const { states, now } = this.session.timeline;
    const offers = { ...this.offers(typed), canUndo: now > 0, canRedo: now < states.length - 1 };
    this.screen.controls.show(typed, offers);
  }

  private offers(typed: number): Pick<Offers, "main" | "beside"> {
    const { view } = this;
    const { kind, playout } = view.standing;
    const back = offer("design.take-back", () => this.go(takeBack(this.session.timeline)));
    if (playout.fault) {
      // Whoever asks to watch wants the motion, even where it is otherwise reduced.
      const watch = offer("design.watch", () => this.screen.show(view, walkFilm(playout)));
      return { main: back, beside: playout.fault.walk && watch };
    }
    if (kind === "won") return { main: this.anotherGame(), beside: "next" };
    if (view.state.isNamed) {
      return { main: offer("design.end-turn", () => this.endTurn()), beside: "field" };
    }
    if (kind === "split") return { main: back, beside: offer("design.play-on", () => this.name()) };
    const moves = Number.isNaN(typed) ? "?" : typed;
    return { main: offer("design.name", () => this.name(), { moves }), beside: "field" };
  }

  private anotherGame(): Offer {
    const { n, rules, plan } = this.view.state;
    if (plan.length > fewestTurns(n, rules)) return offer("design.try-fewer", () => this.restart());
    if (n === GAME_SIZES.most) return offer("steps.restart", () => this.restart());
    return offer("design.next", () => this.begin(n + 1, rules), { n: n + 1 });
  }
}

function offer(key: string, act: () => void, values: Values = {}): Offer {
  return { label: say(key, values), act };
}
