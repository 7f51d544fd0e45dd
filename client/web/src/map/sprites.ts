// Small pictures that are painted once for each size of square, and copied from then on.
import type { Box } from "./boxes.ts";

export type Pen = CanvasRenderingContext2D;

/** A square is this many units wide to a sprite's painter. */
export const unitsPerSquare = 100;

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

/** Parts of images are cut out with this, since asking `drawImage` for a part takes a far slower path. */
export function clipTo(pen: Pen, { x, y, width, height }: Box): void {
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}

/** 48 MB, which leaves room under the limit that phones put on all of a page's canvases. */
const maxCachedPixels = 12_000_000;
/** Sprites that may never be needed must not crowd out those that are. */
const maxPixelsAhead = maxCachedPixels / 4;

export interface PaintedSprite {
  readonly image: HTMLCanvasElement;
  /** Where the image lies, in pixels from the corner of its square. */
  readonly box: Box;
}

export class SpriteCache {
  private readonly entries = new Map<string, PaintedSprite & { lastUse: number }>();
  private readonly scratchPen = newPen(1, 1);
  private uses = 0;
  private pixels = 0;

  /** `size` is the width of a square in device pixels. */
  constructor(readonly size: number) {}

  get(sprite: Sprite): PaintedSprite {
    const entry = this.entries.get(sprite.key) ?? this.paint(sprite);
    entry.lastUse = ++this.uses;
    return entry;
  }

  /** Paints a sprite before it is needed, if there is room to spare. */
  paintAhead(sprite: Sprite): void {
    if (this.pixels > maxPixelsAhead || this.entries.has(sprite.key)) return;
    // A browser only records what is painted on a canvas, until that canvas is first copied.
    this.scratchPen.drawImage(this.paint(sprite).image, 0, 0);
    this.scratchPen.clearRect(0, 0, 1, 1);
  }

  /** Safari frees a canvas's memory late unless the canvas is shrunk. */
  release(): void {
    for (const { image } of this.entries.values()) image.width = 0;
    this.entries.clear();
    this.pixels = 0;
  }

  private paint(sprite: Sprite) {
    const box = pixelBoxOf(sprite, this.size);
    this.pixels += box.width * box.height;
    if (this.pixels > maxCachedPixels) this.dropLeastRecentlyUsed();
    const pen = newPen(box.width, box.height, sprite.isOpaque);
    const scale = this.size / unitsPerSquare;
    pen.setTransform(scale, 0, 0, scale, -box.x, -box.y);
    pen.lineJoin = "round";
    pen.lineCap = "round";
    sprite.paint(pen);
    const entry = { image: pen.canvas, box, lastUse: 0 };
    this.entries.set(sprite.key, entry);
    return entry;
  }

  private dropLeastRecentlyUsed(): void {
    for (const [key, { box }] of [...this.entries].sort(([, a], [, b]) => a.lastUse - b.lastUse)) {
      if (this.pixels <= maxCachedPixels) return;
      this.pixels -= box.width * box.height;
      this.entries.delete(key);
    }
  }
}
