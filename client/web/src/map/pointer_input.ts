// Turns the mouse and fingers on the map into taps, holds and hovers on squares, and camera moves.
import { Gestures } from "./gestures.ts";
import type { Contact } from "./gestures.ts";
import type { MapDisplay } from "./map_display.ts";
import type { Point } from "../view/geometry.ts";

/** Where a pointer is, in the window's coordinates. */
export interface PointerPlace {
  readonly x: number;
  readonly y: number;
  readonly isTouch: boolean;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
}

export interface SquareListener {
  tap(square: number, place: PointerPlace): void;
  hold(square: number, place: PointerPlace): void;
  hover(square: number | undefined, place: PointerPlace): void;
}

type Press = Contact & PointerPlace;

const rightButton = 2;
const zoomPerWheelPixel = 0.0015;
/** A pinch on a touchpad arrives as small turns of the wheel, with Ctrl held. */
const zoomPerPinchPixel = 0.01;
const maxZoomPerEvent = 0.25;
const pixelsPerWheelLine = 33;

function pressOf(event: PointerEvent): Press {
  const { pointerId: id, clientX: x, clientY: y, shiftKey, ctrlKey, altKey } = event;
  return { id, x, y, isTouch: event.pointerType !== "mouse", shiftKey, ctrlKey, altKey };
}

/** Returns a way to stop listening. */
export function listenToPointers(
  element: HTMLElement,
  display: MapDisplay,
  listener: SquareListener,
): () => void {
  const within = ({ x, y }: Point): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: x - left, y: y - top };
  };
  const report = (gesture: "tap" | "hold") => (press: Press) => {
    const square = display.camera.squareAt(within(press));
    if (square !== undefined) listener[gesture](square, press);
  };
  const gestures = new Gestures<Press>({
    tap: report("tap"),
    hold: report("hold"),
    drag(by) {
      display.panBy(by);
    },
    pinch(factor, middle) {
      display.zoomBy(factor, within(middle));
    },
  });
  let hovered: number | undefined;
  const hover = (square: number | undefined, press: Press) => {
    if (square !== hovered) listener.hover((hovered = square), press);
  };

  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ) => {
    element.addEventListener(name, handle, { signal: stop.signal, passive: false });
  };
  on("pointerdown", (event) => {
    if (event.button === rightButton) report("hold")(pressOf(event));
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    gestures.down(pressOf(event));
  });
  on("pointermove", (event) => {
    const press = pressOf(event);
    gestures.move(press);
    if (!press.isTouch) hover(display.camera.squareAt(within(press)), press);
  });
  on("pointerup", (event) => {
    gestures.up(event.pointerId);
  });
  on("pointercancel", (event) => {
    gestures.cancel(event.pointerId);
  });
  on("pointerleave", (event) => {
    hover(undefined, pressOf(event));
  });
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : pixelsPerWheelLine);
    const amount = -pixels * (event.ctrlKey ? zoomPerPinchPixel : zoomPerWheelPixel);
    const factor = Math.exp(Math.max(-maxZoomPerEvent, Math.min(maxZoomPerEvent, amount)));
    display.zoomBy(factor, within({ x: event.clientX, y: event.clientY }));
  });
  // The click that follows a touch would land on whatever the tap has just opened.
  for (const name of ["contextmenu", "touchend"] as const) {
    on(name, (event) => {
      if (event.cancelable) event.preventDefault();
    });
  }
  return () => {
    stop.abort();
    gestures.reset();
  };
}
