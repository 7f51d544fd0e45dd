// Reads and writes .warren files (docs/recordings.md, "The file").
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter } from "@bufbuild/protobuf/wire";

import { type Index, IndexSchema, type Segment, SegmentSchema } from "#proto/watching_pb.ts";

import { checksumOf, decodeSegment, hasChecksum, unzip, zstdMagic } from "./segments.ts";

const signature = "Warren recording ";
const firstLine = `${signature}1\n`;
// A segment's length and its six numbers come before its zstd frame.
const maxHeaderBytes = 85;
// A file that is damaged in more places than this is not searched any further.
const maxFailures = 5_000;

export interface RecordingFile {
  index: Index;
  segments: Segment[];
  /** What is missing, or "" if nothing is. */
  warning: string;
}

/** Reads the part that starts at `start`. It returns undefined if there is no whole one. */
function partAt<Part>(bytes: Uint8Array, start: number, read: (payload: Uint8Array) => Part) {
  try {
    const reader = new BinaryReader(bytes.subarray(start));
    return { part: read(reader.bytes()), end: start + reader.pos };
  } catch {
    return undefined;
  }
}

function readSegment(payload: Uint8Array): Segment {
  const tagOfFirst = 0x08;
  if (payload[0] !== tagOfFirst) throw new Error("not a segment");
  const segment = fromBinary(SegmentSchema, payload);
  decodeSegment(segment);
  return segment;
}

function nextZstdFrame(bytes: Uint8Array, from: number): number {
  for (let at = from; (at = bytes.indexOf(zstdMagic[0]!, at)) >= 0; ++at) {
    if (zstdMagic.every((byte, offset) => bytes[at + offset] === byte)) return at;
  }
  return Infinity;
}

/** Keeps all that can be played, even if the rest is damaged. It throws if nothing can be. */
export function readRecording(bytes: Uint8Array): RecordingFile {
  const start = new TextDecoder().decode(bytes.subarray(0, firstLine.length));
  if (!start.startsWith(signature)) throw new Error("That file is not a Warren recording.");
  if (start !== firstLine) throw new Error("That recording needs a newer Warren.");
  const header = partAt(bytes, firstLine.length, (part) => fromBinary(IndexSchema, unzip(part)));
  const segments: Segment[] = [];
  let failures = 0;
  for (let at = header?.end ?? firstLine.length; at < bytes.length && failures < maxFailures;) {
    const found = partAt(bytes, at, readSegment);
    if (found && found.part.first > (segments.at(-1)?.last ?? 0n)) {
      segments.push(found.part);
      at = found.end;
    } else {
      ++failures;
      at = Math.max(at + 1, nextZstdFrame(bytes, at + 1) - maxHeaderBytes);
    }
  }
  const final = segments.at(-1);
  if (!final) throw new Error("No part of that recording can be played.");
  const stated = header?.part ?? create(IndexSchema);
  const milestones = stated.milestones.filter(({ update }) => update <= final.last);
  const isWhole = header !== undefined && failures === 0 && final.last >= stated.last;
  return {
    index: { ...stated, last: final.last, lastTurn: final.lastTurn, milestones },
    segments,
    warning: isWhole ? "" : "This file is damaged or cut short. What is left of it is played.",
  };
}

// The page has no compressor, and zstd lets a frame hold its bytes as they are.
function storedZstdFrame(bytes: Uint8Array): Uint8Array {
  const maxBlockBytes = 2 ** 17;
  const singleSegmentWithSize = 0xa0;
  const start = Uint8Array.of(...zstdMagic, singleSegmentWithSize | hasChecksum);
  const writer = new BinaryWriter().raw(start).fixed32(bytes.length);
  for (let at = 0; at < bytes.length; at += maxBlockBytes) {
    const block = bytes.subarray(at, at + maxBlockBytes);
    const header = (block.length << 3) | Number(at + maxBlockBytes >= bytes.length);
    writer.raw(Uint8Array.of(header, header >> 8, header >> 16)).raw(block);
  }
  return writer.fixed32(checksumOf(bytes)).finish();
}

/** Returns the bytes of a file. */
export async function writeRecording(
  index: Index,
  segments: AsyncIterable<Segment>,
): Promise<Uint8Array> {
  const writer = new BinaryWriter().raw(new TextEncoder().encode(firstLine));
  writer.bytes(storedZstdFrame(toBinary(IndexSchema, index)));
  for await (const segment of segments) writer.bytes(toBinary(SegmentSchema, segment));
  return writer.finish();
}
