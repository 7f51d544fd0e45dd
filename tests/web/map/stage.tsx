// A page that holds only the map and the minimap. Tests and the benchmark drive it through `stage`.
import { render } from "preact";

import { preferences } from "#web/app/preferences.ts";
import { Icon } from "#web/icons/icon.tsx";
import { whenIconsLoad } from "#web/icons/outlines.ts";
import { type MapControls, MapView, type MapViewProps } from "#web/map/map_view.tsx";
import { Minimap } from "#web/map/minimap.tsx";

import { busyHall, exploredHall } from "./hall.ts";

const nextFrame = requestAnimationFrame.bind(window);
const controls: { current: MapControls | null } = { current: null };
let framesAsked = 0;

window.requestAnimationFrame = (draw) => {
  ++framesAsked;
  return nextFrame(draw);
};

const stage = {
  busyHall,
  exploredHall,
  controls,
  preferences,
  gestures: [] as string[],
  ready: new Promise<void>((resolve) => whenIconsLoad(resolve)),

  /** Waits for the first frame that has the props. */
  async show(props: MapViewProps, key = ""): Promise<void> {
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
    await new Promise(nextFrame);
  },

  showIcon(name: string): void {
    render(<Icon name={name} glyph="?" />, document.body);
  },

  /** Waits until the map asks for no more frames. Returns how many more it asked for. */
  async settle(): Promise<number> {
    const before = framesAsked;
    for (let asked = -1; asked !== framesAsked;) {
      asked = framesAsked;
      await new Promise(nextFrame);
    }
    return framesAsked - before;
  },

  minimapPixels: () => document.querySelector<HTMLCanvasElement>(".minimap")?.toDataURL(),
  pixels: () => document.querySelector<HTMLCanvasElement>(".map-view canvas")?.toDataURL(),
};

declare global {
  interface Window {
    stage: typeof stage;
  }
}
window.stage = stage;
