import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A ref for an element, and its width. While it is hidden, the last width stands. */
export function useWidth(guess: number) {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(guess);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      if (element.clientWidth) setWidth(element.clientWidth);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
