import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Shrinks what is taller than the space left for it, so that no exit or item is cut off. */
export function ShrinkToFit({ children }: { children: ComponentChildren }) {
  const outer = useRef<HTMLDivElement>(null);
  const inner = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [space, content] = [outer.current, inner.current];
    if (!space || !content) return;
    const observer = new ResizeObserver(() => {
      content.style.scale = String(Math.min(1, space.clientHeight / (content.clientHeight || 1)));
    });
    observer.observe(space);
    observer.observe(content);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="shrink-to-fit" ref={outer}>
      <div ref={inner}>{children}</div>
    </div>
  );
}
