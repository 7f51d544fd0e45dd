// The ground of the squares in the window, with its light. Lighting costs several times as much as
// copying, so the result is kept, and only the part that changes is lit again. Light changes with
// every step, so the unlit ground is kept too.
import { css } from "../icons/colours.ts";
import type { Point } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { areaOf, contains, intersection, partsOutside, scaled, union } from "./boxes.ts";
import type { Box } from "./boxes.ts";
import type { GroundCache, StaleSquare } from "./ground_cache.ts";
import { LightLayer } from "./light_layer.ts";
import type { Palette } from "./palettes.ts";
import { clipTo, newPen } from "./sprites.ts";
import type { Pen, SpriteCache } from "./sprites.ts";
import { knownPart } from "./squares.ts";

function copy(source: Pen, pen: Pen, corners: readonly Point[]): void {
  for (const { x, y } of corners) pen.drawImage(source.canvas, x, y);
}

/** Both canvases have the slots of the GroundCache, and so wrap round at their edges. */
export class LitGround {
  private readonly unlitPen: Pen;
  private readonly litPen: Pen;
  private readonly light: LightLayer;
  private lastRange: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** False after an update that changed most of the window, which is quicker to light where it is shown. */
  private isKept = false;

  constructor(
    private readonly cache: GroundCache,
    private readonly sprites: SpriteCache,
    private readonly palette: Palette,
  ) {
    const [width, height] = [cache.columns * sprites.size, cache.rows * sprites.size];
    this.unlitPen = newPen(width, height, true);
    this.litPen = newPen(width, height, true);
    for (const pen of [this.unlitPen, this.litPen]) {
      pen.fillStyle = css(palette.background);
      pen.fillRect(0, 0, width, height);
    }
    this.light = new LightLayer(sprites.size, palette);
  }

  release(): void {
    this.unlitPen.canvas.width = this.litPen.canvas.width = 0;
    this.light.release();
  }

  /** Brings a range of squares up to date. Returns the box of squares that have changed. */
  update(view: View, range: Box): Box | undefined {
    const { lastRange } = this;
    this.lastRange = range;
    let changed = this.light.update(view);
    for (const square of this.cache.takeStale(view, range)) {
      this.paintUnlit(square);
      if (contains(lastRange, square))
        changed = union(changed, { x: square.x, y: square.y, width: 1, height: 1 });
    }
    const spoiled = changed && intersection(changed, range);
    const relit = spoiled && knownPart(view, spoiled);
    const outdated = this.isKept ? [relit, ...partsOutside(range, lastRange)] : [range];
    this.isKept = 2 * areaOf(relit) <= areaOf(range);
    if (this.isKept) for (const box of outdated) this.keep(box && knownPart(view, box));
    return changed;
  }

  /** Paints the pixels of an area, with a pen that has the level's corner as its origin. */
  paint(pen: Pen, area: Box): void {
    const corners = this.cornersUnder(area);
    pen.save();
    clipTo(pen, area);
    if (this.isKept) copy(this.litPen, pen, corners);
    else this.paintLit(pen, corners);
    pen.restore();
  }

  /** Returns where the corner of the canvas is on the level, for each of up to four pieces of an area. */
  private cornersUnder(area: Box): Point[] {
    const { width, height } = this.litPen.canvas;
    const corners: Point[] = [];
    for (let y = area.y - (area.y % height); y < area.y + area.height; y += height) {
      for (let x = area.x - (area.x % width); x < area.x + area.width; x += width)
        corners.push({ x, y });
    }
    return corners;
  }

  /** A square that has not been seen is only background, which looks the same in any light. */
  private paintUnlit({ x, y, layers }: StaleSquare): void {
    const { unlitPen, litPen, cache, sprites } = this;
    const { size } = sprites;
    const [left, top] = [(x % cache.columns) * size, (y % cache.rows) * size];
    if (layers.length === 0)
      for (const pen of [unlitPen, litPen]) pen.fillRect(left, top, size, size);
    for (const layer of layers) unlitPen.drawImage(sprites.get(layer).image, left, top);
  }

  private keep(squares: Box | undefined): void {
    if (!squares) return;
    const { litPen: pen } = this;
    const area = scaled(squares, this.sprites.size);
    for (const corner of this.cornersUnder(area)) {
      pen.save();
      pen.translate(-corner.x, -corner.y);
      clipTo(pen, area);
      this.paintLit(pen, [corner]);
      pen.restore();
    }
  }

  private paintLit(pen: Pen, corners: readonly Point[]): void {
    if (this.palette.isPale) {
      copy(this.unlitPen, pen, corners);
      this.light.paint(pen);
    } else {
      // The other order gives the same picture, but stretching and multiplying at once is far slower.
      this.light.paint(pen);
      pen.globalCompositeOperation = "multiply";
      copy(this.unlitPen, pen, corners);
    }
  }
}
