// The light on the squares in the window, as a small picture that is stretched over the ground.
import { mapHeight, mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import { lightOf, relitBetween, veilOf } from "./light.ts";
import type { LightMap } from "./light.ts";
import type { Palette } from "./palettes.ts";
import { newPen } from "./sprites.ts";
import type { Box, Pen } from "./sprites.ts";

const maxCellsPerSquare = 16;

/**
 * The light has a pixel for each square, and stretching it blends them. Without a GPU that is slow,
 * so it is blended only as far as a fine grid, whose cells are then enlarged as they are.
 */
export class LightLayer {
  private readonly squaresPen: Pen;
  private readonly cellsPen: Pen;
  private readonly cells: number;
  private last: { view: View; light: LightMap; range: Box } | undefined;

  /** It can hold `columns` by `rows` squares, each of which is `size` pixels wide. */
  constructor(
    private readonly columns: number,
    private readonly rows: number,
    private readonly size: number,
    private readonly palette: Palette,
  ) {
    this.cells = Math.min(size, maxCellsPerSquare);
    this.squaresPen = newPen(mapWidth, mapHeight, !palette.isPale);
    this.cellsPen = newPen(columns * this.cells, rows * this.cells, !palette.isPale);
    this.cellsPen.scale(this.cells, this.cells);
  }

  /** Prepares the light of a range of squares. Returns the box of squares whose light has changed. */
  update(view: View, range: Box): Box | undefined {
    const { last, squaresPen, cellsPen, palette } = this;
    let light = last?.light;
    let relit: Box | undefined;
    if (!light || view !== last?.view) {
      light = palette.isPale ? veilOf(view, palette.background) : lightOf(view);
      relit = last ? relitBetween(last.light, light) : range;
    }
    this.last = { view, light, range };
    if (relit) squaresPen.putImageData(new ImageData(light, mapWidth, mapHeight), 0, 0);
    if (relit || range.x !== last?.range.x || range.y !== last.range.y) {
      if (palette.isPale) cellsPen.clearRect(0, 0, this.columns, this.rows);
      cellsPen.drawImage(squaresPen.canvas, -range.x, -range.y);
    }
    return relit;
  }

  /** `pen` must have the level's corner as its origin. */
  paint(pen: Pen): void {
    if (!this.last) return;
    const { size, columns, rows } = this;
    const { x, y } = this.last.range;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.cellsPen.canvas, x * size, y * size, columns * size, rows * size);
    pen.imageSmoothingEnabled = true;
  }
}
