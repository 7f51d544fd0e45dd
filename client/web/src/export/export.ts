// Writes a recording as a ttyrec or an asciicast. This is the entry of a bundle of its own, which is
// fetched only when somebody saves such a file, so nothing that it imports may hold any state.
import type { Index } from "#proto/watching_pb.ts";

import type { Theme } from "../app/theme.ts";
import type { Moment } from "../watching/segments.ts";
import { AnsiPainter, columns, printable, rows } from "./cells.ts";
import { screenOf } from "./view_screen.ts";

export type ExportFormat = "ttyrec" | "asciicast";

const maxPauseMs = 3_000;

const utf8 = (text: string) => new TextEncoder().encode(text);

function asciicastHeader({ player, role }: Index, startMs: number): Uint8Array {
  const header = {
    version: 2,
    width: columns,
    height: rows,
    timestamp: Math.floor(startMs / 1_000),
    title: printable(`Warren: ${player} the ${role}`),
    env: { TERM: "xterm-256color" },
  };
  return utf8(`${JSON.stringify(header)}\n`);
}

function ttyrecFrame(timeMs: number, output: string): Uint8Array[] {
  const bytes = utf8(output);
  const header = new DataView(new ArrayBuffer(12));
  [Math.floor(timeMs / 1_000), (timeMs % 1_000) * 1_000, bytes.length].forEach((number, index) =>
    header.setUint32(4 * index, number, true),
  );
  return [new Uint8Array(header.buffer), bytes];
}

/** Returns the file in pieces. `parts` gives the moments of each segment in turn. */
export async function exportRecording(
  index: Index,
  parts: AsyncIterable<readonly Moment[]>,
  format: ExportFormat,
  theme: Theme,
): Promise<Uint8Array[]> {
  const painter = new AnsiPainter(theme);
  const pieces: Uint8Array[] = [];
  let startMs: number | undefined;
  let lastMs = 0;
  let elapsedMs = 0;
  function write(timeMs: number, output: string): void {
    if (startMs === undefined) {
      startMs = lastMs = timeMs;
      // A ttyrec has no header, so the size is given by xterm's escape sequence for resizing.
      if (format === "ttyrec") output = `\x1b[8;${rows};${columns}t${output}`;
      else pieces.push(asciicastHeader(index, startMs));
    }
    elapsedMs += Math.min(Math.max(timeMs - lastMs, 0), maxPauseMs);
    lastMs = timeMs;
    if (!output) return;
    if (format === "ttyrec") pieces.push(...ttyrecFrame(startMs + elapsedMs, output));
    else pieces.push(utf8(`${JSON.stringify([elapsedMs / 1_000, "o", output])}\n`));
  }
  for await (const moments of parts) {
    for (const { time, view } of moments) write(time, painter.paint(screenOf(view)));
  }
  write(lastMs + maxPauseMs, painter.finish());
  return pieces;
}
