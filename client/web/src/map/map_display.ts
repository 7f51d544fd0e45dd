// Keeps a canvas showing the newest scene: it moves the camera, runs the animations, and asks for a
// frame only when something has changed.
import type { Flight } from "#proto/view_pb.ts";
import type { View } from "../view/view.ts";
import { Animations, stepMs } from "./animations.ts";
import { Camera } from "./camera.ts";
import type { Viewport } from "./camera.ts";
import { palette } from "./palettes.ts";
import { Renderer } from "./renderer.ts";
import type { Format } from "./renderer.ts";
import { placementsOf } from "./scene.ts";
import type { Scene, ScenePlacement } from "./scene.ts";
import { focusOf, isKnown, isSameLevel } from "./squares.ts";
import type { Point } from "../view/geometry.ts";

/** While a zoom goes on, the last frame is only stretched, since every sprite must be painted anew. */
const zoomPauseMs = 120;
/** The camera cuts to a place that is more squares away than this. */
const maxGlide = 12;

/** Returns the middle one of the squares in sight, or else of those known. */
function middleOf(view: View): number | undefined {
  const known = view.squares.flatMap((square, index) => (isKnown(square) ? [index] : []));
  const seen = known.filter((index) => view.squares[index]?.inSight);
  const squares = seen.length > 0 ? seen : known;
  return squares[Math.floor(squares.length / 2)];
}

function isSameFormat(a: Format, b: Format): boolean {
  return (Object.keys(a) as (keyof Format)[]).every((key) => a[key] === b[key]);
}

export class MapDisplay {
  readonly camera = new Camera();
  isAnimated = true;

  private readonly animations = new Animations();
  private scene: Scene | undefined;
  private flights: readonly Flight[] | undefined;
  private still: readonly ScenePlacement[] | undefined;
  private renderer: Renderer | undefined;
  private focus: number | undefined;
  /** False from when the player moves the camera until the hero next moves. */
  private isFollowing = true;
  private glide: { from: Point; to: Point; start: number } | undefined;
  private frameRequest: number | undefined;
  private zoomTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  close(): void {
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    clearTimeout(this.zoomTimer);
    this.renderer?.release();
    this.scene = undefined;
  }

  show(scene: Scene, flights?: readonly Flight[]): void {
    const last = this.scene;
    const now = performance.now();
    this.scene = scene;
    this.still = undefined;
    if (scene.view !== last?.view) this.showView(last?.view, scene, now);
    if (scene.cursor !== last?.cursor) {
      this.isFollowing ||= scene.cursor === undefined;
      this.aim(true);
    }
    if (!this.isAnimated) {
      this.animations.clear();
    } else if (last) {
      if (flights !== this.flights)
        for (const flight of flights ?? []) this.animations.showFlight(flight, now);
      for (const { square } of scene.beacons) {
        if (!last.beacons.some((old) => old.square === square))
          this.animations.showPing(square, now);
      }
    }
    this.flights = flights;
    this.requestFrame();
  }

  showBlow(square: number): void {
    if (!this.isAnimated) return;
    this.animations.showBlow(square, this.focus, performance.now());
    this.requestFrame();
  }

  resize(viewport: Viewport): void {
    this.camera.viewport = viewport;
    this.aim(false);
  }

  /** Paints every sprite again, as is needed once the icons have loaded. */
  repaint(): void {
    this.renderer?.release();
    this.renderer = undefined;
    this.requestFrame();
  }

  panBy(by: Point): void {
    this.isFollowing = false;
    this.glide = undefined;
    this.camera.panBy(by);
    this.requestFrame();
  }

  /** A camera that follows the hero zooms on the hero, and any other on `anchor`. */
  zoomBy(factor: number, anchor?: Point): void {
    this.camera.zoomBy(factor, this.isFollowing ? undefined : anchor);
    clearTimeout(this.zoomTimer);
    this.zoomTimer = setTimeout(() => {
      this.endZoom();
    }, zoomPauseMs);
    this.aim(false);
  }

  centreOn(square?: number): void {
    this.isFollowing = square === undefined;
    if (square === undefined) this.aim(true);
    else this.moveTo(this.camera.centreFor(square), true);
  }

  /** Draws the frame for a moment. Returns true if a later frame would differ. */
  drawFrame(now: number): boolean {
    const { scene, camera, canvas } = this;
    const { width, height, ratio } = camera.viewport;
    if (!scene || width < 1 || height < 1) return false;
    this.advanceGlide(now);
    const format = {
      width: Math.round(width * ratio),
      height: Math.round(height * ratio),
      size: Math.round(camera.size * ratio),
      isAscii: scene.isAscii,
      palette: palette(),
    };
    const origin = {
      x: Math.round(camera.origin.x * ratio),
      y: Math.round(camera.origin.y * ratio),
    };
    const drawn = this.renderer?.origin;
    if (this.zoomTimer !== undefined && this.renderer && drawn) {
      const growth = format.size / this.renderer.format.size;
      const [x, y] = [origin.x - drawn.x * growth, origin.y - drawn.y * growth];
      canvas.style.transform = `translate(${x / ratio}px, ${y / ratio}px) scale(${growth})`;
      return false;
    }
    canvas.style.transform = "";
    if (!this.renderer || !isSameFormat(this.renderer.format, format)) {
      this.renderer?.release();
      this.renderer = new Renderer(canvas, format);
      canvas.style.width = `${format.width / ratio}px`;
      canvas.style.height = `${format.height / ratio}px`;
    }
    this.still ??= placementsOf(scene);
    this.renderer.draw(scene.view, origin, this.animations.apply(this.still, now));
    const isMoving = this.animations.isRunning || this.glide !== undefined;
    if (!isMoving) this.renderer.rest(scene.view);
    return isMoving;
  }

  private showView(before: View | undefined, { view, isAscii }: Scene, now: number): void {
    const goesOn = before !== undefined && isSameLevel(before, view);
    if (!goesOn) this.animations.clear();
    else if (this.isAnimated) this.animations.showChanges(before, view, isAscii, now);
    const focus = focusOf(view) ?? (goesOn ? this.focus : undefined) ?? middleOf(view);
    if (focus !== this.focus || !goesOn) {
      this.focus = focus;
      this.isFollowing = true;
      this.aim(goesOn);
    }
    // News must not wait for the end of a zoom.
    this.endZoom();
  }

  private endZoom(): void {
    clearTimeout(this.zoomTimer);
    this.zoomTimer = undefined;
    this.requestFrame();
  }

  /** Moves the camera to where the hero, if it follows them, and the cursor are in sight. */
  private aim(mayGlide: boolean): void {
    const { camera, focus } = this;
    const cursor = this.scene?.cursor;
    let centre = this.glide?.to ?? camera.centre;
    if (this.isFollowing && focus !== undefined) centre = camera.centreFor(focus);
    if (cursor !== undefined) {
      const showing = camera.centreShowing(cursor, centre);
      // Otherwise the camera would swing back as the cursor came away from the edge.
      if (showing.x !== centre.x || showing.y !== centre.y) this.isFollowing = false;
      centre = showing;
    }
    this.moveTo(centre, mayGlide);
  }

  private moveTo(to: Point, mayGlide: boolean): void {
    const start = performance.now();
    this.advanceGlide(start);
    const from = this.camera.centre;
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const glides = mayGlide && this.isAnimated && distance > 0 && distance <= maxGlide;
    this.glide = glides ? { from, to, start } : undefined;
    if (!glides) this.camera.centre = to;
    this.requestFrame();
  }

  private advanceGlide(now: number): void {
    if (!this.glide) return;
    const { from, to, start } = this.glide;
    const left = 1 - Math.max(0, Math.min(1, (now - start) / stepMs));
    this.camera.centre = { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
    if (left === 0) this.glide = undefined;
  }

  private requestFrame(): void {
    this.frameRequest ??= requestAnimationFrame(() => {
      this.frameRequest = undefined;
      if (this.drawFrame(performance.now())) this.requestFrame();
    });
  }
}
