// Draws frames on the map's canvas. Only the part of the window that differs from the last frame is
// made again, from the lit ground and the sprites.
import { css } from "../icons/colours.ts";
import { mapHeight, mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import { intersection, partsOutside, scaled, union } from "./boxes.ts";
import type { Box } from "./boxes.ts";
import { GroundCache } from "./ground_cache.ts";
import { IdlePainter } from "./idle_painter.ts";
import { LitGround } from "./lit_ground.ts";
import type { Palette } from "./palettes.ts";
import { boundsOf, damageBetween } from "./placements.ts";
import type { Placement } from "./placements.ts";
import { clipTo, penOf, SpriteCache } from "./sprites.ts";
import type { Pen } from "./sprites.ts";
import { knownPart } from "./squares.ts";
import type { Point } from "../view/geometry.ts";

/** Lengths are in device pixels. A change to any of these needs a new renderer. */
export interface Format {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly isAscii: boolean;
  readonly palette: Palette;
}

interface Frame {
  readonly origin: Point;
  readonly placements: readonly Placement[];
  /** All of the window that is more than background lies in this box, from the level's corner. */
  readonly covered: Box | undefined;
}

export class Renderer {
  private readonly pen: Pen;
  private readonly ground: LitGround;
  private readonly sprites: SpriteCache;
  private readonly idlePainter = new IdlePainter((sprite) => this.sprites.paintAhead(sprite));
  private last: Frame | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    readonly format: Format,
  ) {
    const { width, height, size, isAscii, palette } = format;
    this.pen = penOf(Object.assign(canvas, { width, height }), true);
    const columns = Math.min(mapWidth, Math.ceil(width / size) + 1);
    const rows = Math.min(mapHeight, Math.ceil(height / size) + 1);
    this.pen.fillStyle = css(palette.background);
    this.sprites = new SpriteCache(size);
    this.ground = new LitGround(new GroundCache(columns, rows, isAscii), this.sprites, palette);
  }

  /** Where the level's corner was in the last frame. */
  get origin(): Point | undefined {
    return this.last?.origin;
  }

  release(): void {
    this.idlePainter.pause();
    this.sprites.release();
    this.ground.release();
  }

  /** `origin` is the pixel of the canvas at which the level's top left corner is. */
  draw(view: View, origin: Point, placements: readonly Placement[]): void {
    this.idlePainter.pause();
    const { width, height, size } = this.format;
    const window = { x: -origin.x, y: -origin.y, width, height };
    const level = { x: 0, y: 0, width: mapWidth * size, height: mapHeight * size };
    const shown = intersection(window, level);
    const range = shown && this.squaresUnder(shown);
    const changed = range && this.ground.update(view, range);
    const known = range && knownPart(view, range);
    const ground = known && scaled(known, size);

    const { last } = this;
    const covered = placements.reduce(
      (box, placement) => union(box, intersection(boundsOf(placement, size), window)),
      ground,
    );
    this.last = { origin, placements, covered };
    const damage = last
      ? union(changed && scaled(changed, size), this.spoiledBetween(last, this.last))
      : window;
    const area = damage && intersection(damage, window);
    if (area) this.compose(area, ground && intersection(area, ground), origin, placements);
  }

  /** Says that no frame is due. The time until the next is spent on sprites that it may need. */
  rest(view: View): void {
    if (!this.format.isAscii) this.idlePainter.resume(view);
  }

  /** When the camera moves, only the pixels that are background in both frames stay as they are. */
  private spoiledBetween(last: Frame, next: Frame): Box | undefined {
    const [dx, dy] = [last.origin.x - next.origin.x, last.origin.y - next.origin.y];
    if (dx === 0 && dy === 0)
      return damageBetween(last.placements, next.placements, this.format.size);
    const was = last.covered;
    return union(was && { ...was, x: was.x + dx, y: was.y + dy }, next.covered);
  }

  private squaresUnder({ x, y, width, height }: Box): Box {
    const { size } = this.format;
    const [left, top] = [Math.floor(x / size), Math.floor(y / size)];
    const [right, bottom] = [Math.ceil((x + width) / size), Math.ceil((y + height) / size)];
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  private compose(
    area: Box,
    ground: Box | undefined,
    origin: Point,
    placements: readonly Placement[],
  ): void {
    const { pen } = this;
    pen.save();
    pen.translate(origin.x, origin.y);
    clipTo(pen, area);
    for (const { x, y, width, height } of ground ? partsOutside(area, ground) : [area])
      pen.fillRect(x, y, width, height);
    if (ground) this.ground.paint(pen, ground);
    for (const placement of placements) {
      if (intersection(boundsOf(placement, this.format.size), area)) this.place(placement);
    }
    pen.restore();
  }

  private place({ sprite, x, y, alpha = 1, scale = 1, angle = 0 }: Placement): void {
    const { pen } = this;
    const { size } = this.format;
    const { image, box } = this.sprites.get(sprite);
    const [left, top] = [Math.round(x * size), Math.round(y * size)];
    pen.globalAlpha = alpha;
    if (scale === 1 && angle === 0) {
      pen.drawImage(image, left + box.x, top + box.y);
      return;
    }
    const middle = { x: left + size / 2, y: top + size / 2 };
    const corner = { x: (box.x - size / 2) * scale, y: (box.y - size / 2) * scale };
    const [width, height] = [box.width * scale, box.height * scale];
    if (angle === 0) {
      // Only brief flashes are scaled. Smoothing, or edges between pixels, would make them far slower.
      pen.imageSmoothingEnabled = false;
      const { round } = Math;
      pen.drawImage(
        image,
        round(middle.x + corner.x),
        round(middle.y + corner.y),
        round(width),
        round(height),
      );
      pen.imageSmoothingEnabled = true;
      return;
    }
    pen.save();
    pen.translate(middle.x, middle.y);
    pen.rotate(angle);
    pen.drawImage(image, corner.x, corner.y, width, height);
    pen.restore();
  }
}
