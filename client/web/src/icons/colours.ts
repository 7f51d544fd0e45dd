// The natural shades of the protocol's eight colours, and ways to mix shades.
import { Colour } from "#proto/view_pb.ts";

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const black: Rgb = [0, 0, 0];
export const white: Rgb = [255, 255, 255];

const plain: Rgb = [200, 186, 164];
const shades = new Map<Colour, Rgb>([
  [Colour.RED, [255, 104, 84]],
  [Colour.GREEN, [132, 220, 96]],
  [Colour.YELLOW, [250, 200, 80]],
  [Colour.BLUE, [112, 156, 255]],
  [Colour.MAGENTA, [226, 128, 240]],
  [Colour.CYAN, [120, 222, 232]],
  [Colour.WHITE, [244, 242, 236]],
]);

export function rgbOf(colour: Colour): Rgb {
  return shades.get(colour) ?? plain;
}

/** Returns the shade that is `share` of the way from one to another. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2) => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}

export function css(shade: Rgb, alpha = 1): string {
  return `rgba(${shade.map(Math.round).join()},${alpha})`;
}
