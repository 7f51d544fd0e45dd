// A page that holds only the map and the minimap. Tests and the benchmark drive it through `stage`.
import { render } from "preact";

import { whenIconsLoad } from "#web/icons/outlines.ts";
import { type MapControls, MapView, type MapViewProps } from "#web/map/map_view.tsx";
import { Minimap } from "#web/map/minimap.tsx";

import { busyHall } from "./hall.ts";

const nextFrame = requestAnimationFrame.bind(window);
const controls: { current: MapControls | null } = { current: null };
let framesAsked = 0;
let drawingMs = 0;

// Reading a pixel makes the browser do the drawing that it would otherwise put off.
window.requestAnimationFrame = (draw) => {
  ++framesAsked;
  return nextFrame((time) => {
    const start = performance.now();
    draw(time);
    for (const canvas of document.querySelectorAll("canvas"))
      canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    drawingMs += performance.now() - start;
  });
};

/** Returns the milliseconds of work in the next frame. */
async function frame(): Promise<number> {
  drawingMs = 0;
  await new Promise(nextFrame);
  return drawingMs;
}

const stage = {
  busyHall,
  controls,
  gestures: [] as string[],
  ready: new Promise<void>((resolve) => whenIconsLoad(resolve)),

  /** Returns the milliseconds of work from being given the props until they have been drawn. */
  async show(props: MapViewProps, key = ""): Promise<number> {
    const start = performance.now();
    render(
      <main style={{ position: "fixed", inset: 0 }}>
        <MapView
          key={key}
          controls={controls}
          onTap={(square) => stage.gestures.push(`tap ${square}`)}
          onHold={(square) => stage.gestures.push(`hold ${square}`)}
          describe={(square) => `<b>square ${square}</b>`}
          {...props}
        />
        <div style={{ position: "absolute", top: 0, right: 0, width: "20%" }}>
          <Minimap view={props.view} />
        </div>
      </main>,
      document.body,
    );
    return performance.now() - start + (await frame());
  },

  /** Waits until the map asks for no more frames. Returns the milliseconds of work in each. */
  async settle(): Promise<number[]> {
    const times: number[] = [];
    for (let asked = -1; asked !== framesAsked;) {
      asked = framesAsked;
      times.push(await frame());
    }
    return times.filter((time) => time > 0);
  },

  pixels: () => document.querySelector<HTMLCanvasElement>(".map-view canvas")?.toDataURL(),
};

declare global {
  interface Window {
    stage: typeof stage;
  }
}
window.stage = stage;
