import { answerHidden } from "../state/board-mode.ts";
import { solution } from "../state/solving.ts";
import { lazy } from "../ui/lazy.tsx";
import { playRequest } from "./state.ts";

const PlaybackBar = lazy(async () => (await import("./playback/playback-bar.tsx")).PlaybackBar);
const NoRoute = lazy(async () => (await import("./no-route.tsx")).NoRoute);

export function BoardBar() {
  if (answerHidden.value) return null;
  if (solution.value?.status === "no-route") return <NoRoute />;
  return playRequest.value && solution.value?.route.length ? <PlaybackBar /> : null;
}
