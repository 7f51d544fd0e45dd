// Saves the game that is being watched to the viewer's device, in any of three formats.
import type { Index } from "#proto/watching_pb.ts";

import { theme } from "../app/theme.ts";
import type { ExportFormat } from "../export/export.ts";
import { writeRecording } from "./recording_file.ts";
import { allSegments, type RecordingSource } from "./recording_source.ts";
import { decodeSegment } from "./segments.ts";

export type SavedFormat = ExportFormat | "warren";

const extensions = { warren: "warren", ttyrec: "ttyrec", asciicast: "cast" };

/** `onProgress` is given the share that is done. An abort of `signal` stops the work. */
export interface SavingOptions {
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

async function* segmentsOf(source: RecordingSource, index: Index, options: SavingOptions) {
  for await (const segment of allSegments(source, index)) {
    options.signal.throwIfAborted();
    yield segment;
    options.onProgress(Math.min(Number(segment.last) / Number(index.last), 1));
    // A file's segments come without a wait, which would freeze the page until the last.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function piecesOf(
  source: RecordingSource,
  index: Index,
  format: SavedFormat,
  options: SavingOptions,
): Promise<Uint8Array[]> {
  const segments = segmentsOf(source, index, options);
  if (format === "warren") return [await writeRecording(index, segments)];
  const { exportRecording } = await import("../export/export.ts").catch(() => {
    throw new Error("A part of this page could not be fetched. Reload it, and try again.");
  });
  async function* parts() {
    for await (const segment of segments) yield decodeSegment(segment);
  }
  return exportRecording(index, parts(), format, theme.current);
}

export async function saveRecording(
  source: RecordingSource,
  format: SavedFormat,
  options: SavingOptions,
): Promise<void> {
  const index = await source.index();
  const pieces = await piecesOf(source, index, format, options);
  const href = URL.createObjectURL(new Blob(pieces as Uint8Array<ArrayBuffer>[]));
  const download = `${index.recording || "game"}.${extensions[format]}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
