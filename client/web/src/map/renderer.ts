// Draws frames on the map's canvas. The lit ground is kept on a second canvas, where only squares
// that have changed are painted again. Only the part of the window that differs is then copied.
import { mapHeight, mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import { GroundCache } from "./ground_cache.ts";
import type { StaleSquare } from "./ground_cache.ts";
import { boundsOf, damageBetween, intersection, union } from "./placements.ts";
import type { Placement } from "./placements.ts";
import { newPen, penOf, pixelBoxOf, SpriteCache } from "./sprites.ts";
import type { Box, Pen } from "./sprites.ts";
import type { Point } from "../view/geometry.ts";

/** Lengths are in device pixels. A change to any of these needs a new renderer. */
export interface Format {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly isAscii: boolean;
}

const lightCellsPerSquare = 16;

export class Renderer {
  private readonly pen: Pen;
  private readonly groundPen: Pen;
  private readonly lightPen = newPen(mapWidth, mapHeight, true);
  private readonly blendPen: Pen;
  private readonly ground: GroundCache;
  private readonly sprites: SpriteCache;
  private last: { origin: Point; placements: readonly Placement[] } | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    readonly format: Format,
  ) {
    const { width, height, size, isAscii } = format;
    this.pen = penOf(Object.assign(canvas, { width, height }), true);
    const columns = Math.min(mapWidth, Math.ceil(width / size) + 1);
    const rows = Math.min(mapHeight, Math.ceil(height / size) + 1);
    this.ground = new GroundCache(columns, rows, isAscii);
    this.groundPen = newPen(columns * size, rows * size, true);
    this.blendPen = newPen(columns * lightCellsPerSquare, rows * lightCellsPerSquare, true);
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
    const stale = shown ? this.ground.takeStale(view, this.squaresUnder(shown)) : [];
    this.paintGround(stale);

    const { last } = this;
    this.last = { origin, placements };
    let damage: Box | undefined = window;
    if (last?.origin.x === origin.x && last.origin.y === origin.y) {
      damage = damageBetween(last.placements, placements, size);
      for (const { x, y } of stale)
        damage = union(damage, { x: x * size, y: y * size, width: size, height: size });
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

  private paintGround(stale: readonly StaleSquare[]): void {
    if (stale.length === 0) return;
    const { groundPen: pen, ground } = this;
    const { size } = this.format;
    const runs: { x: number; y: number; width: number; height: 1 }[] = [];
    for (const { x, y, layers } of stale) {
      const [left, top] = [(x % ground.columns) * size, (y % ground.rows) * size];
      if (layers.length === 0) {
        pen.fillRect(left, top, size, size);
        continue;
      }
      for (const layer of layers) pen.drawImage(this.sprites.imageOf(layer), left, top);
      const run = runs.at(-1);
      if (run?.y === y && run.x + run.width === x && left > 0) ++run.width;
      else runs.push({ x, y, width: 1, height: 1 });
    }

    this.shine(runs);
  }

  /**
   * The light is a picture with a pixel for each square, and stretching it blends them. Without a GPU
   * that is slow, so it is blended only as far as a fine grid, whose cells are then enlarged as they are.
   */
  private shine(runs: readonly Box[]): void {
    const { groundPen: pen, lightPen, blendPen, ground } = this;
    const { size } = this.format;
    const cells = lightCellsPerSquare;
    const light = lightPen.createImageData(mapWidth, mapHeight);
    light.data.set(ground.light);
    lightPen.putImageData(light, 0, 0);
    const slots = runs.map((run) => ({
      ...run,
      column: run.x % ground.columns,
      row: run.y % ground.rows,
    }));
    for (const { x, y, width, column, row } of slots) {
      blendPen.save();
      blendPen.scale(cells, cells);
      blendPen.beginPath();
      blendPen.rect(column, row, width, 1);
      blendPen.clip();
      blendPen.drawImage(lightPen.canvas, column - x, row - y);
      blendPen.restore();
    }
    pen.save();
    pen.globalCompositeOperation = "multiply";
    pen.imageSmoothingEnabled = false;
    for (const { width, column, row } of slots) {
      const box = (scale: number) => [column * scale, row * scale, width * scale, scale] as const;
      pen.drawImage(blendPen.canvas, ...box(cells), ...box(size));
    }
    pen.restore();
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
    if (onLevel) this.copyGround(onLevel);
    for (const placement of placements) {
      if (intersection(boundsOf(placement, this.format.size), area)) this.place(placement);
    }
    pen.restore();
  }

  /** The ground's canvas wraps round at its edges, so an area may lie on it in up to four pieces. */
  private copyGround(area: Box): void {
    const source = this.groundPen.canvas;
    const firstOf = (start: number, period: number) => start - (start % period);
    for (let y = firstOf(area.y, source.height); y < area.y + area.height; y += source.height) {
      for (let x = firstOf(area.x, source.width); x < area.x + area.width; x += source.width) {
        const piece = intersection(area, { x, y, width: source.width, height: source.height });
        if (!piece) continue;
        const { x: left, y: top, width, height } = piece;
        this.pen.drawImage(source, left - x, top - y, width, height, left, top, width, height);
      }
    }
  }

  private place({ sprite, x, y, alpha = 1, scale = 1, angle = 0 }: Placement): void {
    const { pen } = this;
    const { size } = this.format;
    const image = this.sprites.imageOf(sprite);
    const box = pixelBoxOf(sprite, size);
    const [left, top] = [Math.round(x * size), Math.round(y * size)];
    pen.globalAlpha = alpha;
    if (scale === 1 && angle === 0) {
      pen.drawImage(image, left + box.x, top + box.y);
      return;
    }
    pen.save();
    pen.translate(left + size / 2, top + size / 2);
    pen.rotate(angle);
    pen.scale(scale, scale);
    // Only brief flashes are scaled, and smoothing would make them cost four times as much.
    pen.imageSmoothingEnabled = scale === 1;
    pen.drawImage(image, box.x - size / 2, box.y - size / 2);
    pen.restore();
  }
}
