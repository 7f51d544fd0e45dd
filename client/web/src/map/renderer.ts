// Draws frames on the map's canvas. The unlit ground is kept on a second canvas, where only squares
// that have changed are painted again. The part of the window that differs is then made from that,
// the light and the sprites. Light changes with every step, so it is kept out of the ground.
import { css } from "../icons/colours.ts";
import { mapHeight, mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import { GroundCache } from "./ground_cache.ts";
import type { StaleSquare } from "./ground_cache.ts";
import { LightLayer } from "./light_layer.ts";
import type { Palette } from "./palettes.ts";
import { boundsOf, damageBetween, intersection, union } from "./placements.ts";
import type { Placement } from "./placements.ts";
import { newPen, penOf, SpriteCache } from "./sprites.ts";
import type { Box, Pen } from "./sprites.ts";
import type { Point } from "../view/geometry.ts";

/** Lengths are in device pixels. A change to any of these needs a new renderer. */
export interface Format {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly isAscii: boolean;
  readonly palette: Palette;
}

export class Renderer {
  private readonly pen: Pen;
  private readonly groundPen: Pen;
  private readonly light: LightLayer;
  private readonly ground: GroundCache;
  private readonly sprites: SpriteCache;
  private last: { origin: Point; placements: readonly Placement[] } | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    readonly format: Format,
  ) {
    const { width, height, size, isAscii, palette } = format;
    this.pen = penOf(Object.assign(canvas, { width, height }), true);
    const columns = Math.min(mapWidth, Math.ceil(width / size) + 1);
    const rows = Math.min(mapHeight, Math.ceil(height / size) + 1);
    this.ground = new GroundCache(columns, rows, isAscii);
    this.groundPen = newPen(columns * size, rows * size, true);
    this.pen.fillStyle = this.groundPen.fillStyle = css(palette.background);
    this.groundPen.fillRect(0, 0, columns * size, rows * size);
    this.light = new LightLayer(columns, rows, size, palette);
    this.sprites = new SpriteCache(size);
  }

  /** Where the level's corner was in the last frame. */
  get origin(): Point | undefined {
    return this.last?.origin;
  }

  release(): void {
    this.sprites.release();
    this.groundPen.canvas.width = 0;
  }

  /** `origin` is the pixel of the canvas at which the level's top left corner is. */
  draw(view: View, origin: Point, placements: readonly Placement[]): void {
    const { width, height, size } = this.format;
    const window = { x: -origin.x, y: -origin.y, width, height };
    const level = { x: 0, y: 0, width: mapWidth * size, height: mapHeight * size };
    const shown = intersection(window, level);
    const changed = shown && this.prepare(view, this.squaresUnder(shown));

    const { last } = this;
    this.last = { origin, placements };
    let damage: Box | undefined = window;
    if (last?.origin.x === origin.x && last.origin.y === origin.y) {
      damage = damageBetween(last.placements, placements, size);
      if (changed) damage = union(damage, changed);
    }
    const area = damage && intersection(damage, window);
    if (area) this.compose(area, intersection(area, level), origin, placements);
  }

  private squaresUnder({ x, y, width, height }: Box): Box {
    const { size } = this.format;
    const [left, top] = [Math.floor(x / size), Math.floor(y / size)];
    const [right, bottom] = [Math.ceil((x + width) / size), Math.ceil((y + height) / size)];
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** Brings the ground and the light of some squares up to date. Returns the pixels that have changed. */
  private prepare(view: View, range: Box): Box | undefined {
    const { size } = this.format;
    let changed = this.light.update(view, range);
    for (const square of this.ground.takeStale(view, range)) {
      this.paintGround(square);
      changed = union(changed, { x: square.x, y: square.y, width: 1, height: 1 });
    }
    if (!changed) return undefined;
    const { x, y, width, height } = changed;
    return { x: x * size, y: y * size, width: width * size, height: height * size };
  }

  private paintGround({ x, y, layers }: StaleSquare): void {
    const { groundPen: pen, ground } = this;
    const { size } = this.format;
    const [left, top] = [(x % ground.columns) * size, (y % ground.rows) * size];
    if (layers.length === 0) pen.fillRect(left, top, size, size);
    for (const layer of layers) pen.drawImage(this.sprites.get(layer).image, left, top);
  }

  private compose(
    area: Box,
    onLevel: Box | undefined,
    origin: Point,
    placements: readonly Placement[],
  ): void {
    const { pen } = this;
    pen.save();
    pen.translate(origin.x, origin.y);
    pen.beginPath();
    pen.rect(area.x, area.y, area.width, area.height);
    pen.clip();
    if (onLevel?.width !== area.width || onLevel.height !== area.height) pen.fill();
    if (onLevel) this.paintLitGround(onLevel);
    for (const placement of placements) {
      if (intersection(boundsOf(placement, this.format.size), area)) this.place(placement);
    }
    pen.restore();
  }

  private paintLitGround(area: Box): void {
    const { pen, light } = this;
    pen.save();
    pen.beginPath();
    pen.rect(area.x, area.y, area.width, area.height);
    pen.clip();
    if (this.format.palette.isPale) {
      this.copyGround(area);
      light.paint(pen);
    } else {
      // The other order gives the same picture, but stretching and multiplying at once is far slower.
      light.paint(pen);
      pen.globalCompositeOperation = "multiply";
      this.copyGround(area);
    }
    pen.restore();
  }

  /**
   * The ground's canvas wraps round at its edges, so an area may lie on it in up to four pieces. Each
   * is cut out by the pen's clip, since asking for a part of an image takes a far slower path.
   */
  private copyGround(area: Box): void {
    const source = this.groundPen.canvas;
    const firstOf = (start: number, period: number) => start - (start % period);
    for (let y = firstOf(area.y, source.height); y < area.y + area.height; y += source.height) {
      for (let x = firstOf(area.x, source.width); x < area.x + area.width; x += source.width)
        this.pen.drawImage(source, x, y);
    }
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
