// The whole level in small. It is as wide as its parent.
import type { View } from "../view/view.ts";
import type { MapBeacon } from "./map_view.tsx";

export interface MinimapProps {
  readonly view: View;
  readonly beacons?: readonly MapBeacon[] | undefined;
  readonly onTap?: ((square: number) => void) | undefined;
}

export function Minimap({ view }: MinimapProps) {
  return <canvas class="minimap" aria-label={`Minimap of level ${view.status.depth}`} />;
}
