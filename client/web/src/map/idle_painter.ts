// Paints the usual sprites while the map is at rest, so that a step into a new room need not.
import type { View } from "../view/view.ts";
import type { Sprite } from "./sprites.ts";
import { usualSprites } from "./usual_sprites.ts";

/** An update that arrives during a slice of painting waits for about this long. */
const sliceMs = 2;

export class IdlePainter {
  private style: { colour: number; legend: View["groundLegend"] } | undefined;
  private unpainted: Sprite[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly paint: (sprite: Sprite) => void) {}

  /** Goes on from where it was paused, unless the view has other kinds of ground. */
  resume(view: View): void {
    const style = { colour: view.status.region.colour, legend: view.groundLegend };
    this.pause();
    this.timer = setTimeout(() => {
      if (style.colour !== this.style?.colour || style.legend !== this.style.legend)
        this.unpainted = usualSprites(view);
      this.style = style;
      this.paintSlice();
      if (this.unpainted.length > 0) this.resume(view);
    });
  }

  pause(): void {
    clearTimeout(this.timer);
  }

  private paintSlice(): void {
    for (const end = performance.now() + sliceMs; performance.now() < end;) {
      const sprite = this.unpainted.shift();
      if (!sprite) return;
      this.paint(sprite);
    }
  }
}
