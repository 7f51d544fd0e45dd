// Which part of the level is in the window, and how large. Lengths are in CSS pixels, and places on
// the level are in squares.
import { onMap, pointOf } from "../view/geometry.ts";
import { mapHeight, mapWidth } from "../view/view.ts";
import type { Point } from "../view/geometry.ts";

/** How many CSS pixels of each edge of the map are covered by panels. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
  readonly insets: Insets;
}

export const noInsets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
export const minSquareSize = 12;
export const maxSquareSize = 112;
/** A finger can hit a square of this size. */
export const minUsualSquareSize = 40;
const maxUsualSquareSize = 64;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export class Camera {
  viewport: Viewport = { width: 0, height: 0, ratio: 1, insets: noInsets };
  /** The place on the level that is in the middle of the part of the window that panels leave. */
  centre: Point = { x: mapWidth / 2, y: mapHeight / 2 };
  private zoom = 1;

  /** The width of a square. It is a whole number of device pixels, so that squares have no seams. */
  get size(): number {
    const { ratio } = this.viewport;
    const wanted = clamp(this.usualSize * this.zoom, minSquareSize, maxSquareSize);
    return Math.round(wanted * ratio) / ratio;
  }

  /** Where the level's top left corner is in the window. */
  get origin(): Point {
    const { insets } = this.viewport;
    const { size, free } = this;
    return {
      x: insets.left + free.x / 2 - this.centre.x * size,
      y: insets.top + free.y / 2 - this.centre.y * size,
    };
  }

  squareAt({ x, y }: Point): number | undefined {
    const { origin, size } = this;
    const column = Math.floor((x - origin.x) / size);
    const row = Math.floor((y - origin.y) / size);
    return onMap({ x: column, y: row }) ? row * mapWidth + column : undefined;
  }

  /**
   * Returns the centre that puts a square in the middle, even at the level's edge, where notices might
   * otherwise cover it. In a direction in which the whole level fits, the level is centred instead.
   */
  centreFor(square: number): Point {
    const { x, y } = pointOf(square);
    const { size, free } = this;
    return {
      x: free.x >= mapWidth * size ? mapWidth / 2 : x + 0.5,
      y: free.y >= mapHeight * size ? mapHeight / 2 : y + 0.5,
    };
  }

  /** Returns `centre` if a square is in sight from there, or else the nearest centre that shows it. */
  centreShowing(square: number, centre: Point): Point {
    const { x, y } = pointOf(square);
    const { size, free } = this;
    const along = (at: number, middle: number, span: number) => {
      if (Math.abs(middle - at) <= (span - 1) / 2) return middle;
      const reach = Math.max(0, span / 2 - 1.5);
      return clamp(middle, at - reach, at + reach);
    };
    return {
      x: along(x + 0.5, centre.x, free.x / size),
      y: along(y + 0.5, centre.y, free.y / size),
    };
  }

  /** Drags the level, but never so far that it leaves the middle of the window. */
  panBy({ x, y }: Point): void {
    this.centre = {
      x: clamp(this.centre.x - x / this.size, 0, mapWidth),
      y: clamp(this.centre.y - y / this.size, 0, mapHeight),
    };
  }

  /** Zooms so that the place under `anchor` stays there. Without one, the centre stays. */
  zoomBy(factor: number, anchor?: Point): void {
    const { origin, size, usualSize } = this;
    this.zoom = clamp(this.zoom * factor, minSquareSize / usualSize, maxSquareSize / usualSize);
    if (!anchor) return;
    const growth = this.size / size;
    this.panBy({
      x: anchor.x - (anchor.x - origin.x) * growth - this.origin.x,
      y: anchor.y - (anchor.y - origin.y) * growth - this.origin.y,
    });
  }

  private get usualSize(): number {
    const { width, height } = this.viewport;
    return clamp(Math.min(width / 19, height / 13), minUsualSquareSize, maxUsualSquareSize);
  }

  private get free(): Point {
    const { width, height, insets } = this.viewport;
    return {
      x: Math.max(1, width - insets.left - insets.right),
      y: Math.max(1, height - insets.top - insets.bottom),
    };
  }
}
