import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Box } from "../figure.ts";

/** The part of a scrolling element's contents that is in view. */
export function useViewport(scroller: RefObject<HTMLElement | null>): Box {
  const [box, setBox] = useState<Box>({ x: 0, y: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      const { scrollLeft: x, scrollTop: y, clientWidth: width, clientHeight: height } = element;
      setBox({ x, y, width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    measure();
    return () => observer.disconnect();
  }, []);
  return box;
}
