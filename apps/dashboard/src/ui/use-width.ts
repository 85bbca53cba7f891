import { useLayoutEffect, useState, type RefObject } from 'react';

/** In pixels, and 0 until the element has been laid out. */
export function useWidth(holder: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    observer.observe(holder.current!);
    return () => observer.disconnect();
  }, [holder]);
  return width;
}
