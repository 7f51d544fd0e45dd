// Plays and seeks in a recording, which is fetched one segment at a time. The recording may be a
// file, a finished game, or the past of a live game.
import { LostContact, problemOf } from "../connection/requests.ts";
import type { Place, RecordingSource } from "./recording_source.ts";
import { decodeSegment, type Moment } from "./segments.ts";

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
// The gaps between updates are clamped, so that a run is slow enough to follow and nobody sits
// through a player's thinking.
const minGapMs = 30;
const maxGapMs = 1_000;
const frameMs = 16;
const missing = "That part of the game is not in the recording.";

export interface PlaybackHooks {
  /** `isNext` says that the moment directly follows the last one, so its flights may be shown. */
  onMoment(moment: Moment, isNext: boolean): void;
  /** The recording has nothing after the last moment that was shown. */
  onEnd(): void;
  onProblem(text: string): void;
}

const positionIn = (place: Place, moment: Moment) =>
  place.case === "upToTurn" ? moment.view.status.turn : moment.number;

export class Playback {
  isPlaying = false;
  speed = 1;
  /** The latest place that has been asked for, until it is shown. */
  target?: Place;
  private moments: Moment[] = [];
  private current = 0;
  private isFetching = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly source: RecordingSource,
    private readonly hooks: PlaybackHooks,
  ) {}

  /** If the exact place is missing, "fromUpdate" goes to a later one, and the others to an earlier. */
  seek(place: Place): void {
    clearTimeout(this.timer);
    this.target = place;
    if (this.isLoaded(place)) this.jump(place);
    else void this.fetch();
  }

  /** `shown` is the number of the update on the screen. */
  play(shown: bigint): void {
    this.isPlaying = true;
    if (this.target) return;
    if (this.moments[this.current]?.number === shown) this.schedule();
    else this.seek({ case: "fromUpdate", value: shown + 1n });
  }

  pause(): void {
    this.isPlaying = false;
    clearTimeout(this.timer);
  }

  /** Stops playing, and gives up any seek. */
  cancel(): void {
    this.pause();
    this.target = undefined;
  }

  /** Call this after a reconnection, which has lost any request that was under way. */
  resume(): void {
    void this.fetch();
  }

  // The segment's last turn does not count as loaded, since it may continue in the next segment.
  private isLoaded(place: Place): boolean {
    const [first, last] = [this.moments[0], this.moments.at(-1)];
    if (!first || !last || place.value < positionIn(place, first)) return false;
    const end = positionIn(place, last);
    return place.case === "upToTurn" ? place.value < end : place.value <= end;
  }

  // One request is under way at a time. Of the seeks that are made meanwhile, the latest counts.
  private async fetch(): Promise<void> {
    const place = this.target;
    if (!place || this.isFetching) return;
    this.isFetching = true;
    let moments: Moment[];
    try {
      const [segment] = await this.source.segments(place);
      moments = segment ? decodeSegment(segment) : [];
    } catch (error) {
      if (error instanceof LostContact || !this.target) return;
      this.cancel();
      return this.hooks.onProblem(problemOf(error));
    } finally {
      this.isFetching = false;
    }
    if (!this.target) return;
    const isForward = place.case === "fromUpdate";
    const isPastEnd = !moments[0] || (isForward && moments.at(-1)!.number < place.value);
    if (!isPastEnd) this.moments = moments;
    if (this.target !== place) return this.seek(this.target);
    if (isPastEnd) {
      this.cancel();
      return isForward ? this.hooks.onEnd() : this.hooks.onProblem(missing);
    }
    if (isForward && place.value > 1n && moments[0]!.number > place.value) {
      this.hooks.onProblem(missing);
    }
    this.jump(place);
  }

  private jump(place: Place): void {
    this.target = undefined;
    const found = this.moments.findLastIndex((moment) => positionIn(place, moment) <= place.value);
    this.show(Math.max(found, 0), false);
  }

  private show(index: number, isNext: boolean): void {
    this.current = index;
    this.hooks.onMoment(this.moments[index]!, isNext);
    if (this.isPlaying) this.schedule();
  }

  // At high speed several updates fall within one frame, and only the last of them is drawn.
  private schedule(): void {
    const { moments, current } = this;
    let next = current;
    let delay = 0;
    for (; delay < frameMs && next + 1 < moments.length; ++next) {
      const gap = moments[next + 1]!.time - moments[next]!.time;
      delay += Math.min(Math.max(gap, minGapMs), maxGapMs) / this.speed;
    }
    clearTimeout(this.timer);
    this.timer =
      next > current
        ? setTimeout(() => this.show(next, next === current + 1), delay)
        : setTimeout(() => this.seek({ case: "fromUpdate", value: moments[next]!.number + 1n }));
  }
}
