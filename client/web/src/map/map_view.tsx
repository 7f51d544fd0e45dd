// The map as a component. It fills its parent, which must have a size of its own.
import type { Flight } from "#proto/view_pb.ts";
import type { View } from "../view/view.ts";

/**
 * A square that is picked out. Each kind has a shape of its own:
 * "path" is a step of a walk or a shot, "area" a square that would be reached, "range" a square that
 * may be chosen, "target" a creature that would be hit, and "warning" a friend or a square at risk.
 */
export interface Highlight {
  readonly square: number;
  readonly kind: "path" | "area" | "range" | "target" | "warning";
}

/** A ping on the level that is shown. It is drawn for as long as it is listed. */
export interface MapBeacon {
  readonly square: number;
  readonly sender: string;
}

/** Where a pointer is, in the window's coordinates. */
export interface PointerPlace {
  readonly x: number;
  readonly y: number;
  readonly isTouch: boolean;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
}

/** How many CSS pixels of each edge of the map are covered by panels. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface MapControls {
  /** Multiplies the size of a square, within limits. */
  zoomBy(factor: number): void;
  /** Moves the camera to a square until the hero next moves, or with no square back to the hero. */
  centreOn(square?: number): void;
  /** Returns a square's box in the window's coordinates. */
  boxOf(square: number): DOMRect;
}

export interface MapViewProps {
  readonly view: View;
  /** The flights that came with the view. Each new array is animated once. */
  readonly flights?: readonly Flight[] | undefined;
  readonly beacons?: readonly MapBeacon[] | undefined;
  readonly highlights?: readonly Highlight[] | undefined;
  /** A square that is being chosen. The camera keeps it in sight. */
  readonly cursor?: number | undefined;
  readonly ascii?: boolean | undefined;
  /** False turns animations off. They are also off if the system asks for reduced motion. */
  readonly animation?: boolean | undefined;
  /** The camera centres the hero in the part of the map that panels leave free. */
  readonly insets?: Insets | undefined;
  /** A click or a tap. */
  readonly onTap?: ((square: number, place: PointerPlace) => void) | undefined;
  /** A long press or a right click. */
  readonly onHold?: ((square: number, place: PointerPlace) => void) | undefined;
  /** The mouse has moved to another square, or has left the map. */
  readonly onHover?: ((square: number | undefined, place: PointerPlace) => void) | undefined;
  /** The text of the tooltip for a square under the mouse, or "" for none. */
  readonly describe?: ((square: number) => string) | undefined;
  /** Is given the controls while the map is mounted. */
  readonly controls?: { current: MapControls | null } | undefined;
}

export function MapView({ view }: MapViewProps) {
  return <div class="map-view" aria-label={`Map of level ${view.status.depth}`} />;
}
