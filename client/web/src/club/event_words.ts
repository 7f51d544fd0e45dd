// Words for an event's dates and tries.
import { type Event, Event_Phase as Phase } from "#proto/club_pb.ts";

import { counted, sentences } from "../actions/words.ts";

const tries = (count: number) => `${count} ${count === 1 ? "try" : "tries"}`;

/** "2 of 3 tries left". */
export function describeTries({ tries: all, triesUsed }: Event): string {
  if (all === 0) return "any number of tries";
  return triesUsed === 0 ? tries(all) : `${Math.max(all - triesUsed, 0)} of ${tries(all)} left`;
}

/** Returns why the server would start no new hero in the event, or "" if nothing says so. */
export function whyNoEntry({ name, phase, tries, triesUsed }: Event): string {
  if (phase === Phase.UPCOMING) return `${name} has not begun.`;
  if (phase === Phase.OVER) return `${name} is over.`;
  return tries > 0 && triesUsed >= tries ? `You have no tries left in ${name}.` : "";
}

const unitSeconds = { day: 86_400, hour: 3_600, minute: 60, second: 1 };

/** The largest unit and the next, as in "2 days 4 hours" or "12 minutes 5 seconds". */
export function describeDuration(seconds: number): string {
  let left = Math.ceil(seconds);
  const parts = Object.entries(unitSeconds).map(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? counted(count, unit) : "";
  });
  const first = parts.findIndex(Boolean);
  return sentences(...parts.slice(first, first + 2));
}

const dateFormat = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
} as const;

/** The start and end in the reader's own time zone, which is named. */
export function describeDates({ starts, ends }: Event): string {
  const format = (seconds: bigint, more: Intl.DateTimeFormatOptions) =>
    new Date(1000 * Number(seconds)).toLocaleString(undefined, { ...dateFormat, ...more });
  // An end at midnight is given as the minute before, or it would seem to include the next day.
  const end = new Date(1000 * Number(ends));
  const last = end.getHours() === 0 && end.getMinutes() === 0 ? ends - 60n : ends;
  return `${format(starts, {})} to ${format(last, { year: "numeric", timeZoneName: "short" })}`;
}
