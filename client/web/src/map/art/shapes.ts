// The strokes from which the map's sprites are painted. All lengths are in a sprite's units.
import { black, css, mix, white } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { iconGrid, outlineOf } from "../../icons/outlines.ts";
import type { Pen } from "../sprites.ts";

export type Paint = string | CanvasGradient;
/** Returns a number from `least` up to `most`. */
export type Random = (least: number, most: number) => number;

export const ink = "#120d0c";
export const letterFont = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

/** The same seed gives the same numbers, so a sprite looks the same at every size. */
export function randomFrom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (least, most) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) | 0;
    return least + ((state >>> 8) / 2 ** 24) * (most - least);
  };
}

/** Makes a shade lighter, or with a negative amount darker. */
export function tone(shade: Rgb, amount: number, alpha = 1): string {
  return css(mix(shade, amount < 0 ? black : white, Math.abs(amount)), alpha);
}

export function rect(pen: Pen, paint: Paint, x: number, y: number, w: number, h: number): void {
  pen.fillStyle = paint;
  pen.fillRect(x, y, w, h);
}

export function traceRounded(
  pen: Pen,
  x: number,
  y: number,
  w: number,
  h: number,
  radius: number,
): void {
  const r = Math.max(0, Math.min(radius, w / 2, h / 2));
  pen.beginPath();
  pen.moveTo(x + r, y);
  pen.arcTo(x + w, y, x + w, y + h, r);
  pen.arcTo(x + w, y + h, x, y + h, r);
  pen.arcTo(x, y + h, x, y, r);
  pen.arcTo(x, y, x + w, y, r);
  pen.closePath();
}

export function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function stroke(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke();
}

export function traceOval(pen: Pen, x: number, y: number, rx: number, ry = rx): void {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
}

export function oval(pen: Pen, paint: Paint, x: number, y: number, rx: number, ry = rx): void {
  traceOval(pen, x, y, rx, ry);
  fill(pen, paint);
}

/** `points` holds x and y in turn. */
export function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let i = 0; i + 1 < points.length; i += 2) pen.lineTo(points[i] ?? 0, points[i + 1] ?? 0);
}

export function line(pen: Pen, paint: Paint, width: number, points: readonly number[]): void {
  trace(pen, points);
  stroke(pen, paint, width);
}

export function polygon(pen: Pen, paint: Paint, points: readonly number[]): void {
  trace(pen, points);
  fill(pen, paint);
}

/** Fills the present path, with a dark edge that shows against any ground. */
export function fillEdged(pen: Pen, paint: Paint, edge = 6): void {
  pen.closePath();
  stroke(pen, ink, edge);
  fill(pen, paint);
}

/** Strokes the present path, with a dark edge that shows against any ground. */
export function strokeEdged(pen: Pen, paint: Paint, width: number): void {
  stroke(pen, ink, width + 4);
  stroke(pen, paint, width);
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}

export function downwards(pen: Pen, top: number, bottom: number, ...colours: string[]): Paint {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), colours);
}

export function outwards(pen: Pen, x: number, y: number, r: number, ...colours: string[]): Paint {
  return withStops(pen.createRadialGradient(x, y, 0, x, y, r), colours);
}

/** A patch of colour that fades to nothing at its edge. */
export function haze(pen: Pen, shade: Rgb, alpha: number, x: number, y: number, r: number): void {
  const stops = [css(shade, alpha), css(shade, alpha * 0.55), css(shade, 0)];
  oval(pen, outwards(pen, x, y, r, ...stops), x, y, r);
}

/** A stone with a lit top edge and a shaded bottom edge. */
export function block(
  pen: Pen,
  shade: Rgb,
  lightness: number,
  [x, y, w, h]: readonly [number, number, number, number],
  radius = 3,
): void {
  traceRounded(pen, x, y, w, h, radius);
  fill(pen, tone(shade, lightness - 0.2));
  traceRounded(pen, x, y, w, h - 3, radius);
  fill(pen, tone(shade, lightness + 0.12));
  traceRounded(pen, x + 1, y + 2.5, w - 1, h - 5.5, radius);
  fill(pen, tone(shade, lightness));
}

export function pebble(pen: Pen, shade: Rgb, x: number, y: number, r: number): void {
  oval(pen, css(black, 0.35), x + r * 0.15, y + r * 0.35, r * 1.1, r * 0.75);
  oval(pen, css(shade), x, y, r, r * 0.75);
  oval(pen, tone(shade, 0.22), x - r * 0.2, y - r * 0.25, r * 0.55, r * 0.35);
}

export function flame(pen: Pen, shade: Rgb, x: number, y: number, height: number, lean = 0): void {
  const colours = [tone(shade, -0.12), css(mix(shade, [255, 230, 120], 0.55)), "#fffbe0"];
  colours.forEach((colour, index) => {
    const h = height * (1 - index * 0.3);
    const w = h * 0.42;
    pen.beginPath();
    pen.moveTo(x + lean * h, y - h);
    pen.bezierCurveTo(x + w * 0.1, y - h * 0.55, x + w * 1.5, y - h * 0.1, x, y);
    pen.bezierCurveTo(x - w * 1.4, y - h * 0.1, x - w * 0.5, y - h * 0.6, x + lean * h, y - h);
    fill(pen, colour);
  });
}

/** Runs `paint` with the square turned clockwise about its middle by some quarters of a turn. */
export function turned(pen: Pen, quarters: number, paint: () => void): void {
  pen.save();
  pen.translate(50, 50);
  pen.rotate((quarters * Math.PI) / 2);
  pen.translate(-50, -50);
  paint();
  pen.restore();
}

/** Runs `paint`, which paints the north side, turned to each side that is in a set of neighbours. */
export function onSides(pen: Pen, sides: number, paint: () => void): void {
  for (let side = 0; side < 4; ++side) {
    if (sides & (1 << (2 * side))) turned(pen, side, paint);
  }
}

export function text(
  pen: Pen,
  paint: Paint,
  words: string,
  x: number,
  y: number,
  font: string,
  edge = ink,
): void {
  pen.font = font;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = edge;
  pen.lineWidth = 8;
  pen.strokeText(words, x, y);
  pen.fillStyle = paint;
  pen.fillText(words, x, y);
}

export interface Picture {
  readonly icon: string;
  readonly glyph: string;
}

/** Paints an icon, or else its glyph, shaded from top to bottom and with a dark edge. */
export function picture(
  pen: Pen,
  { icon, glyph }: Picture,
  shade: Rgb,
  [x, y, size]: readonly [number, number, number],
  edge = 8,
): void {
  const outline = outlineOf(icon);
  const shading = (top: number, bottom: number) =>
    downwards(pen, top, bottom, tone(shade, 0.45), css(shade), tone(shade, -0.28));
  if (outline === undefined) {
    text(pen, shading(y - size / 2, y + size / 2), glyph, x, y, `bold ${size}px ${letterFont}`);
    return;
  }
  const path = new Path2D(outline);
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / iconGrid, size / iconGrid);
  if (edge > 0) {
    pen.strokeStyle = ink;
    pen.lineWidth = (edge * iconGrid) / size;
    pen.stroke(path);
  }
  pen.fillStyle = shading(0, iconGrid);
  pen.fill(path);
  pen.restore();
}
