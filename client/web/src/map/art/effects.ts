// Sprites that appear only in animations. Those with a direction point east.
import { black, css, white } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { grownBy } from "../sprites.ts";
import type { Sprite } from "../sprites.ts";
import { paintLetter } from "./letters.ts";
import {
  fill,
  fillEdged,
  haze,
  line,
  stroke,
  strokeEdged,
  text,
  trace,
  traceOval,
} from "./shapes.ts";

export function slashSprite(shade: Rgb): Sprite {
  return {
    key: `slash ${shade.join()}`,
    paint(pen) {
      haze(pen, shade, 0.55, 50, 50, 48);
      pen.beginPath();
      pen.moveTo(90, 8);
      pen.quadraticCurveTo(72, 70, 10, 90);
      pen.quadraticCurveTo(56, 54, 90, 8);
      stroke(pen, css(shade), 5);
      fill(pen, css(white));
    },
  };
}

export function burstSprite(shade: Rgb): Sprite {
  return {
    key: `burst ${shade.join()}`,
    paint(pen) {
      haze(pen, shade, 0.9, 50, 50, 50);
      haze(pen, white, 0.9, 50, 50, 24);
      for (let angle = 0.3; angle < 6.3; angle += Math.PI / 4) {
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        line(pen, css(shade), 4, [50 + 33 * dx, 50 + 33 * dy, 50 + 46 * dx, 50 + 46 * dy]);
      }
    },
  };
}

export function rippleSprite(shade: Rgb): Sprite {
  return {
    key: `ripple ${shade.join()}`,
    paint(pen) {
      traceOval(pen, 50, 50, 46);
      stroke(pen, css(shade), 4);
    },
  };
}

export function damageSprite(damage: number): Sprite {
  return {
    key: `damage ${damage}`,
    box: grownBy(20),
    paint(pen) {
      text(pen, "#ff7a66", `−${damage}`, 50, 30, "800 44px system-ui, sans-serif");
    },
  };
}

export const arrowSprite: Sprite = {
  key: "arrow",
  paint(pen) {
    line(pen, "rgba(255,230,170,0.3)", 12, [8, 50, 60, 50]);
    trace(pen, [20, 50, 78, 50]);
    strokeEdged(pen, "#f2d9a4", 4);
    trace(pen, [94, 50, 72, 40, 72, 60]);
    fillEdged(pen, "#fff", 4);
  },
};

export function missileSprite(glyph: string): Sprite {
  return {
    key: `missile ${glyph}`,
    paint(pen) {
      haze(pen, [255, 200, 90], 0.8, 50, 50, 46);
      paintLetter(pen, glyph, [255, 243, 200], black);
    },
  };
}

export const raySprite: Sprite = {
  key: "ray",
  box: grownBy(30),
  paint(pen) {
    const bolt = [-15, 50, 18, 43, 42, 57, 68, 42, 90, 56, 115, 50];
    line(pen, "rgba(90,200,255,0.25)", 28, bolt);
    line(pen, "rgba(130,225,255,0.8)", 11, bolt);
    line(pen, "#fff", 4, bolt);
  },
};
