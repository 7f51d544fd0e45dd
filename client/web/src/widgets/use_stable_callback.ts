// A hook for handing a callback to a component made by `memo`, without making it render again.
import { useCallback, useRef } from "preact/hooks";

/** Returns a function that never changes, and that calls the `callback` of the latest render. */
export function useStableCallback<Given, Result>(
  callback: (given: Given) => Result,
): (given: Given) => Result {
  const latest = useRef(callback);
  latest.current = callback;
  return useCallback((given: Given) => latest.current(given), []);
}
