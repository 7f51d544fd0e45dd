// Where a recording comes from: the server, or a file.
import type { GetFootage, Index, Segment } from "#proto/watching_pb.ts";

import type { Requests } from "../connection/requests.ts";

/** A place in a recording, as GetFootage describes each kind. */
export type Place = Exclude<GetFootage["place"], { case: undefined }>;

export interface RecordingSource {
  index(): Promise<Index>;
  /** The segment for a place comes first. With `andMore`, some of those after it follow. */
  segments(place: Place, andMore?: boolean): Promise<Segment[]>;
}

/** Fetches the segments up to the end of `index`, in order. */
export async function* allSegments(source: RecordingSource, index: Index): AsyncIterable<Segment> {
  for (let last = 0n; last < index.last;) {
    const segments = await source.segments({ case: "fromUpdate", value: last + 1n }, true);
    if ((segments.at(-1)?.last ?? 0n) <= last)
      throw new Error("The server no longer has all of it.");
    yield* segments;
    last = segments.at(-1)!.last;
  }
}

export function serverSource(server: Requests, recording: string): RecordingSource {
  return {
    index: () => server.ask({ kind: { case: "getIndex", value: { recording } } }, "index"),
    async segments(place, andMore) {
      const value = { recording, place, andMore };
      return (await server.ask({ kind: { case: "getFootage", value } }, "footage")).segments;
    },
  };
}

export function fileSource(index: Index, all: readonly Segment[]): RecordingSource {
  function find(place: Place): Segment | undefined {
    if (place.case === "fromUpdate") return all.find(({ last }) => last >= place.value);
    const start = (it: Segment) => (place.case === "upToTurn" ? it.firstTurn : it.first);
    return all.findLast((segment) => start(segment) <= place.value) ?? all[0];
  }
  return {
    index: () => Promise.resolve(index),
    segments: (place) => Promise.resolve([find(place) ?? []].flat()),
  };
}
