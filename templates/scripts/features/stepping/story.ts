// A recording as a story for the player, with a step for each line or for each number placed.

import type { Scene } from "../../board/scene";
import type { Finding, Moment, Recording } from "../../judge/tracing/recording";
import type { Position } from "../../lib/fragments";
import { counting } from "../../lib/numbers";
import { say, together } from "../../lib/words";
import type { Story } from "../../player/story";
import type { Trace } from "../../rules/trace";

export class RecordedStory implements Story {
  /** For each of the player's steps, its moment of the recording. */
  readonly moments: number[];
  /** It only counts the steps. A trace changes each cell once, and a program need not. */
  readonly trace: Trace;
  private latest?: { moment: number; state: Moment };

  /** `current` is the reader's moment, which gets a step in any case. */
  constructor(
    readonly puzzle: string,
    private readonly recording: Recording,
    readonly isByLine: boolean,
    current: number,
  ) {
    const { n, length, stops, finding } = recording;
    const landmarks = new Set([0, ...stops, current, finding?.moment ?? 0, length - 1]);
    this.moments = isByLine ? counting(length) : [...landmarks].sort((a, b) => a - b);
    const fills = this.at(current).scene.numbers !== null;
    const steps = this.moments.slice(1).map(() => ({}));
    this.trace = { n, fills, numbers: null, at: [], sums: [], steps };
  }

  /** One step asks for its moment several times, and making a moment takes time. */
  at(moment: number): Moment {
    if (this.latest?.moment !== moment) this.latest = { moment, state: this.recording.at(moment) };
    return this.latest.state;
  }

  /** A run that fails after a misplaced number has two faults. The title is the first one's. */
  faultAt(moment: number): Pick<Finding, "line" | "title" | "sentence"> | undefined {
    const { finding } = this.recording;
    if (!finding?.earlier) return finding?.moment === moment ? finding : undefined;
    if (moment === finding.moment) return { ...finding, title: say("write.stepping.fails-here") };
    return moment === finding.earlier.moment ? { ...finding, ...finding.earlier } : undefined;
  }

  scene(step: number): Scene {
    return this.at(this.moments[step]).scene;
  }

  counter(step: number): string {
    const moment = this.moments[step];
    const fault = this.faultAt(moment);
    if (fault) return fault.title;
    const { line } = this.at(moment);
    if (line) return say("write.stepping.after-line", { line });
    return say(moment ? "write.stepping.no-line" : "player.start");
  }

  caption({ step }: Position): string {
    const moment = this.moments[step];
    const { caption, followsGap } = this.at(moment);
    const gap = followsGap && this.isByLine ? [say("write.stepping.gap")] : [];
    return this.faultAt(moment)?.sentence ?? together([...gap, caption]);
  }
}
