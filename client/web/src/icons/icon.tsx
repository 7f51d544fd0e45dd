// A picture in running text or on a button, 1em square. It is hidden from screen readers, so put
// words beside it.
import { useEffect, useState } from "preact/hooks";
import { Colour } from "#proto/view_pb.ts";
import { memo } from "../widgets/memo.tsx";
import { iconGrid, outlineOf, whenIconLoads } from "./outlines.ts";
import "./icon.css";

export interface IconProps {
  /** The name of a bundled picture. */
  readonly name: string;
  /** What to show if there is no such picture. */
  readonly glyph?: string | undefined;
  /** Without this, it has the colour of the text around it. */
  readonly colour?: Colour | undefined;
}

export const Icon = memo(({ name, glyph, colour }: IconProps) => {
  const outline = outlineOf(name);
  const [, redraw] = useState({});
  useEffect(
    () =>
      outline === undefined && name !== "" ? whenIconLoads(name, () => redraw({})) : undefined,
    [name],
  );
  return (
    <span
      class="icon"
      aria-hidden="true"
      style={{
        color:
          colour === undefined ? undefined : `var(--${Colour[colour]?.toLowerCase() ?? "plain"})`,
      }}
    >
      {outline === undefined ? (
        glyph
      ) : (
        <svg viewBox={`0 0 ${iconGrid} ${iconGrid}`}>
          <path d={outline} />
        </svg>
      )}
    </span>
  );
});

/** The credit that the pictures' licence asks for. */
export function IconCredit() {
  return (
    <span>
      Icons by Lorc, Delapouite and others at{" "}
      <a href="https://game-icons.net/about.html#authors" target="_blank" rel="noreferrer">
        game-icons.net
      </a>
      , recoloured, under{" "}
      <a href="https://creativecommons.org/licenses/by/3.0/" target="_blank" rel="noreferrer">
        CC BY 3.0
      </a>
      .
    </span>
  );
}
