// The whole level in small. It is as wide as its parent.
import { useLayoutEffect, useRef } from "preact/hooks";
import { theme } from "../app/theme.ts";
import { onMap } from "../view/geometry.ts";
import { mapHeight, mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import { useStore } from "../widgets/use_store.ts";
import { paintMinimap } from "./art/minimap.ts";
import type { MapBeacon } from "./scene.ts";
import { penOf } from "./sprites.ts";
import { useElementSize } from "./use_element_size.ts";
import "./map.css";

export interface MinimapProps {
  readonly view: View;
  readonly beacons?: readonly MapBeacon[] | undefined;
  readonly onTap?: ((square: number) => void) | undefined;
}

export function Minimap({ view, beacons, onTap }: MinimapProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, ratio } = useElementSize(canvas);
  const shownTheme = useStore(theme).current;
  const size = Math.max(2, Math.ceil((width * ratio) / mapWidth));

  useLayoutEffect(() => {
    // Many updates may come within one frame, and only the last is worth painting.
    const request = requestAnimationFrame(() => {
      if (canvas.current && width > 0)
        paintMinimap(penOf(canvas.current), view, beacons ?? [], size);
    });
    return () => {
      cancelAnimationFrame(request);
    };
  }, [view, beacons, size, width, shownTheme]);

  const onClick = ({ offsetX, offsetY }: MouseEvent) => {
    const x = Math.floor((offsetX / width) * mapWidth);
    const y = Math.floor((offsetY / width) * mapWidth);
    if (onMap({ x, y })) onTap?.(y * mapWidth + x);
  };
  return (
    <canvas
      class="minimap"
      ref={canvas}
      width={mapWidth * size}
      height={mapHeight * size}
      role="img"
      aria-label={`Minimap of level ${view.status.depth}`}
      onClick={onClick}
    />
  );
}
