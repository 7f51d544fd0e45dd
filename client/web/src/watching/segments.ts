// Reads the segments of a recording into the views that they show.
import { fromBinary } from "@bufbuild/protobuf";
import { decompress } from "fzstd";

import type { Flight } from "#proto/view_pb.ts";
import { ReelSchema, type Segment } from "#proto/watching_pb.ts";

import { decodeFrames } from "../connection/frames.ts";
import { applyUpdate, noView, type NumberedView, WireError } from "../view/patch.ts";
import { xxh64 } from "./xxh64.ts";

export const zstdMagic = [0x28, 0xb5, 0x2f, 0xfd];
/** The bit of a zstd frame's flags which says that the frame ends with a checksum. */
export const hasChecksum = 0x04;
const maxReelBytes = 65_536 + 2 ** 20;
const maxSegmentUpdates = 250;

/** What one update of a recording shows. */
export interface Moment extends NumberedView {
  readonly flights: readonly Flight[];
  /** In Unix milliseconds. */
  readonly time: number;
}

// The decompressor allocates whatever a frame's header says, so this reads that first (RFC 8878).
function declaredSize(frame: Uint8Array): number {
  const flags = frame[zstdMagic.length] ?? 0;
  const isSingleSegment = (flags & 0x20) !== 0;
  const length = [isSingleSegment ? 1 : 0, 2, 4, 8][flags >> 6]!;
  if (length === 0 || (flags & 3) !== 0) return Infinity;
  const start = zstdMagic.length + (isSingleSegment ? 1 : 2);
  const size = frame
    .subarray(start, start + length)
    .reduceRight((sum, byte) => sum * 256 + byte, 0);
  return size + (length === 2 ? 256 : 0);
}

export const checksumOf = (bytes: Uint8Array): number => Number(BigInt.asUintN(32, xxh64(bytes)));

/** It throws unless the bytes are an undamaged zstd frame of a size that a recording may have. */
export function unzip(frame: Uint8Array): Uint8Array {
  const isZstd = zstdMagic.every((byte, at) => frame[at] === byte);
  if (!isZstd || declaredSize(frame) > maxReelBytes) throw new WireError("a part is not zstd");
  const bytes = decompress(frame);
  const stated = new DataView(frame.buffer, frame.byteOffset).getUint32(frame.length - 4, true);
  if (frame[zstdMagic.length]! & hasChecksum && stated !== checksumOf(bytes))
    throw new WireError("a part does not match its checksum");
  return bytes;
}

function momentsOf(segment: Segment): Moment[] {
  const { frames, gaps } = fromBinary(ReelSchema, unzip(segment.reel));
  if (gaps.length > maxSegmentUpdates) return [];
  const moments: Moment[] = [];
  let time = Number(segment.began);
  for (const [index, { kind }] of decodeFrames(frames).entries()) {
    if (kind.case !== "update" || index >= gaps.length) return [];
    if (kind.value.keyframe !== (index === 0)) return [];
    time += gaps[index]!;
    const shown = applyUpdate(moments.at(-1) ?? noView, kind.value);
    moments.push({ ...shown, flights: kind.value.flights, time });
  }
  return moments;
}

/** It throws WireError unless the segment is whole, and agrees with its own bounds. */
export function decodeSegment(segment: Segment): Moment[] {
  try {
    const moments = momentsOf(segment);
    const [first, last] = [moments[0], moments.at(-1)];
    const isWhole =
      first?.number === segment.first &&
      last?.number === segment.last &&
      last.time === Number(segment.ended) &&
      last.view.status.turn === segment.lastTurn;
    if (isWhole) return moments;
  } catch {
    // Each of the decoders fails in its own way, and all mean the same to a viewer.
  }
  throw new WireError("That part of the recording is damaged.");
}
