// Small pictures that are painted once for each size of square, and copied from then on.

export type Pen = CanvasRenderingContext2D;

/** A square is this many units wide to a sprite's painter. */
export const unitsPerSquare = 100;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Sprite {
  /** Two sprites with the same key must paint the same picture. */
  readonly key: string;
  /** The part of the plane that it paints, in units. The default is its own square. */
  readonly box?: Box;
  /** A sprite that covers all of its box is copied twice as fast if it says so. */
  readonly isOpaque?: boolean;
  readonly paint: (pen: Pen) => void;
}

const ownSquare: Box = { x: 0, y: 0, width: unitsPerSquare, height: unitsPerSquare };

/** A square with a margin all round. */
export function grownBy(margin: number): Box {
  const side = unitsPerSquare + 2 * margin;
  return { x: -margin, y: -margin, width: side, height: side };
}

/** Returns a sprite's box in whole pixels, from the corner of a square that is `size` pixels wide. */
export function pixelBoxOf({ box = ownSquare }: Sprite, size: number): Box {
  const pixels = (units: number) => Math.round((units * size) / unitsPerSquare);
  return {
    x: pixels(box.x),
    y: pixels(box.y),
    width: Math.max(1, pixels(box.width)),
    height: Math.max(1, pixels(box.height)),
  };
}

export function penOf(canvas: HTMLCanvasElement, isOpaque = false): Pen {
  const pen = canvas.getContext("2d", { alpha: !isOpaque });
  if (!pen) throw new Error("This browser cannot draw the map.");
  return pen;
}

export function newPen(width: number, height: number, isOpaque = false): Pen {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }), isOpaque);
}

/** 48 MB, which leaves room under the limit that phones put on all of a page's canvases. */
const maxCachedPixels = 12_000_000;

export class SpriteCache {
  /** The least recently used come first. */
  private readonly images = new Map<string, HTMLCanvasElement>();
  private pixels = 0;

  /** `size` is the width of a square in device pixels. */
  constructor(readonly size: number) {}

  imageOf(sprite: Sprite): HTMLCanvasElement {
    const image = this.images.get(sprite.key) ?? this.paint(sprite);
    this.images.delete(sprite.key);
    this.images.set(sprite.key, image);
    return image;
  }

  /** Safari frees a canvas's memory late unless the canvas is shrunk. */
  release(): void {
    for (const image of this.images.values()) image.width = 0;
    this.images.clear();
    this.pixels = 0;
  }

  private paint(sprite: Sprite): HTMLCanvasElement {
    const box = pixelBoxOf(sprite, this.size);
    this.pixels += box.width * box.height;
    for (const [key, old] of this.images) {
      if (this.pixels <= maxCachedPixels) break;
      this.pixels -= old.width * old.height;
      this.images.delete(key);
    }
    const pen = newPen(box.width, box.height, sprite.isOpaque);
    const scale = this.size / unitsPerSquare;
    pen.setTransform(scale, 0, 0, scale, -box.x, -box.y);
    pen.lineJoin = "round";
    pen.lineCap = "round";
    sprite.paint(pen);
    return pen.canvas;
  }
}
