// The light on the level, as a small picture that is stretched over the ground.
import { mapHeight, mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import type { Box } from "./boxes.ts";
import { lightOf, relitBetween, veilOf } from "./light.ts";
import type { LightMap } from "./light.ts";
import type { Palette } from "./palettes.ts";
import { clipTo, newPen } from "./sprites.ts";
import type { Pen } from "./sprites.ts";

const maxCellsPerSquare = 16;
const wholeLevel: Box = { x: 0, y: 0, width: mapWidth, height: mapHeight };

/**
 * The light has a pixel for each square, and stretching it blends them. Without a GPU that is slow,
 * so it is blended only as far as a fine grid, whose cells are then enlarged as they are.
 */
export class LightLayer {
  private readonly squaresPen: Pen;
  private readonly cellsPen: Pen;
  private last: { view: View; light: LightMap } | undefined;

  /** `size` is the width of a square in pixels. */
  constructor(
    private readonly size: number,
    private readonly palette: Palette,
  ) {
    const cells = Math.min(size, maxCellsPerSquare);
    this.squaresPen = newPen(mapWidth, mapHeight, !palette.isPale);
    this.cellsPen = newPen(mapWidth * cells, mapHeight * cells, !palette.isPale);
    this.cellsPen.scale(cells, cells);
  }

  release(): void {
    this.cellsPen.canvas.width = 0;
  }

  /** Prepares the light of a view. Returns the box of squares whose light has changed. */
  update(view: View): Box | undefined {
    const { last, palette } = this;
    if (view === last?.view) return undefined;
    const light = palette.isPale ? veilOf(view, palette.background) : lightOf(view);
    const relit = last ? relitBetween(last.light, light) : wholeLevel;
    this.last = { view, light };
    if (relit) this.blend(light, relit);
    return relit;
  }

  /** `pen` must have the level's corner as its origin. */
  paint(pen: Pen): void {
    const { size } = this;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.cellsPen.canvas, 0, 0, mapWidth * size, mapHeight * size);
    pen.imageSmoothingEnabled = true;
  }

  private blend(light: LightMap, box: Box): void {
    const { squaresPen, cellsPen } = this;
    squaresPen.putImageData(new ImageData(light, mapWidth, mapHeight), 0, 0);
    cellsPen.save();
    clipTo(cellsPen, box);
    if (this.palette.isPale) cellsPen.clearRect(box.x, box.y, box.width, box.height);
    cellsPen.drawImage(squaresPen.canvas, 0, 0);
    cellsPen.restore();
  }
}
