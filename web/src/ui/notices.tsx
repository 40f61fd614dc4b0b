import { useLayoutEffect, useRef } from "preact/hooks";
import { boardSize, coveredTop } from "../board/camera.ts";
import { notices } from "../state/notices.ts";
import { openings } from "../state/puzzle.ts";
import { Toast } from "./toast.tsx";

export function Notices({ overBoard = false }: { readonly overBoard?: boolean }) {
  const list = useRef<HTMLDivElement>(null);
  // Only when the map is fitted anyway: it must not move under a stroke as a message comes or goes.
  useLayoutEffect(() => {
    if (overBoard && list.current) {
      coveredTop.value = list.current.offsetTop + list.current.offsetHeight;
    }
  }, [openings.value, boardSize.value.height]);

  return (
    <div ref={list} class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <Toast key={notice} notice={notice} />
      ))}
    </div>
  );
}
