// The map as a component. It fills its parent, which must have a size of its own.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Flight } from "#proto/view_pb.ts";
import { theme } from "../app/theme.ts";
import { whenIconsLoad } from "../icons/outlines.ts";
import { pointOf } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { noInsets } from "./camera.ts";
import type { Insets } from "./camera.ts";
import { MapDisplay } from "./map_display.ts";
import { listenToPointers } from "./pointer_input.ts";
import type { PointerPlace } from "./pointer_input.ts";
import type { Highlight, MapBeacon } from "./scene.ts";
import { focusOf } from "./squares.ts";
import { useElementSize } from "./use_element_size.ts";
import "./map.css";

export type { Highlight, Insets, MapBeacon, PointerPlace };

export interface MapControls {
  /** Multiplies the size of a square, within limits. */
  zoomBy(factor: number): void;
  /** Moves the camera to a square until the hero next moves, or with no square back to the hero. */
  centreOn(square?: number): void;
  /** Shows the hero striking at a square. Call it once the server has played the blow. */
  showBlow(square: number): void;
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

const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

function boxWithin({ camera }: MapDisplay, square: number): DOMRect {
  const { origin, size } = camera;
  const { x, y } = pointOf(square);
  return new DOMRect(origin.x + x * size, origin.y + y * size, size, size);
}

function controlsOf(display: MapDisplay, frame: HTMLElement): MapControls {
  return {
    zoomBy: display.zoomBy.bind(display),
    centreOn: display.centreOn.bind(display),
    showBlow: display.showBlow.bind(display),
    boxOf(square) {
      const { left, top } = frame.getBoundingClientRect();
      const { x, y, width, height } = boxWithin(display, square);
      return new DOMRect(left + x, top + y, width, height);
    },
  };
}

/** The tooltip lies beside its square, on the side that is towards the middle of the map. */
function MapTip({ display, square, text }: { display: MapDisplay; square: number; text: string }) {
  const box = boxWithin(display, square);
  const { width, height } = display.camera.viewport;
  const across = box.left < width / 2 ? { left: box.right + 6 } : { right: width - box.left + 6 };
  const down = box.top < height / 2 ? { top: box.top } : { bottom: height - box.bottom };
  return (
    <div class="map-tip" role="tooltip" style={{ ...across, ...down }}>
      {text}
    </div>
  );
}

export function MapView(props: MapViewProps) {
  const { view, flights, beacons, highlights, cursor, ascii = false, animation = true } = props;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [display, setDisplay] = useState<MapDisplay>();
  const [hovered, setHovered] = useState<number>();
  const size = useElementSize(frame);

  useLayoutEffect(() => {
    if (!frame.current || !canvas.current) return undefined;
    const made = new MapDisplay(canvas.current);
    const repaint = made.repaint.bind(made);
    const stopWaiting = whenIconsLoad(repaint);
    const stopFollowingTheme = theme.subscribe(repaint);
    // A phone may throw away the canvases of a page that is in the background.
    document.addEventListener("visibilitychange", repaint);
    canvas.current.addEventListener("contextrestored", repaint);
    const stopListening = listenToPointers(frame.current, made, {
      tap: (square, place) => latest.current.onTap?.(square, place),
      hold: (square, place) => latest.current.onHold?.(square, place),
      hover(square, place) {
        setHovered(square);
        latest.current.onHover?.(square, place);
      },
    });
    setDisplay(made);
    return () => {
      stopWaiting();
      stopFollowingTheme();
      stopListening();
      document.removeEventListener("visibilitychange", repaint);
      made.close();
    };
  }, []);

  const { controls } = props;
  useLayoutEffect(() => {
    if (!controls || !display || !frame.current) return undefined;
    controls.current = controlsOf(display, frame.current);
    return () => {
      controls.current = null;
    };
  }, [controls, display]);

  const { top, right, bottom, left } = props.insets ?? noInsets;
  useLayoutEffect(() => {
    display?.resize({ ...size, insets: { top, right, bottom, left } });
  }, [display, size, top, right, bottom, left]);

  useLayoutEffect(() => {
    if (!display) return;
    display.isAnimated = animation && !reducedMotion?.matches;
    const marks = { highlights: highlights ?? [], beacons: beacons ?? [], cursor, hovered };
    display.show({ view, isAscii: ascii, ...marks }, flights);
  }, [display, view, flights, beacons, highlights, cursor, hovered, ascii, animation]);

  // Once the camera has followed the hero, the mouse is no longer over the square that it was.
  const focus = focusOf(view);
  useLayoutEffect(() => {
    setHovered(undefined);
  }, [focus]);

  const tip = hovered === undefined ? "" : (props.describe?.(hovered) ?? "");
  return (
    <div class="map-view" ref={frame}>
      <canvas ref={canvas} role="img" aria-label={`Map of level ${view.status.depth}`} />
      {display && hovered !== undefined && tip !== "" && (
        <MapTip display={display} square={hovered} text={tip} />
      )}
    </div>
  );
}
