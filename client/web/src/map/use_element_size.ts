// A hook that follows an element's size, and the density of the screen that it is on.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A third pixel each way is too fine to see in a picture, and more than doubles the drawing. */
const maxPixelRatio = 2;

export interface ElementSize {
  readonly width: number;
  readonly height: number;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
}

export function useElementSize(element: RefObject<HTMLElement>): ElementSize {
  const [size, setSize] = useState<ElementSize>({ width: 0, height: 0, ratio: 1 });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return undefined;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = measured;
      const ratio = Math.min(devicePixelRatio, maxPixelRatio);
      setSize((old) =>
        old.width === width && old.height === height && old.ratio === ratio
          ? old
          : { width, height, ratio },
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    // A window that moves to another screen changes its density, but not its size.
    const density = matchMedia(`(resolution: ${size.ratio}dppx)`);
    density.addEventListener("change", measure);
    return () => {
      observer.disconnect();
      density.removeEventListener("change", measure);
    };
  }, [element, size.ratio]);
  return size;
}
