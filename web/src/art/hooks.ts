import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A ref for an element, its size, and a way to measure it now. A hidden one keeps its size. */
export function useSize(guess = 0) {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(guess);
  const [height, setHeight] = useState(0);
  const remeasure = () => {
    if (!ref.current?.offsetWidth) return;
    setWidth(ref.current.offsetWidth);
    setHeight(ref.current.offsetHeight);
  };
  useLayoutEffect(() => {
    // A frame later, because a size that changes inside the observer's call is an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(remeasure));
    if (ref.current) observer.observe(ref.current);
    remeasure();
    return () => observer.disconnect();
  }, []);
  return { ref, width, height, remeasure };
}

/** The same screens as in styles/sideways.css. */
export const isSideways = () => matchMedia("(min-width: 560px) and (max-height: 559px)").matches;

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
