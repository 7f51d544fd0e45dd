// A picture in running text or on a button, 1em square. It is hidden from screen readers, so put
// words beside it.
import type { Colour } from "#proto/view_pb.ts";

export interface IconProps {
  /** The name of a bundled picture. */
  readonly name: string;
  /** What to show if there is no such picture. */
  readonly glyph?: string | undefined;
  /** Without this, it has the colour of the text around it. */
  readonly colour?: Colour | undefined;
}

export function Icon({ glyph }: IconProps) {
  return <span class="icon" aria-hidden="true">{glyph}</span>;
}
