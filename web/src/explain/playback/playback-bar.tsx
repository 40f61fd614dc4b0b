import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/explain.ts";
import { openTab } from "../../state/panel.ts";
import { Button } from "../../ui/button.tsx";
import { CLOSE, PLAY } from "../../ui/icons.ts";
import { useBoardMode } from "../../ui/use-board-mode.ts";
import { Gauges } from "../gauges.tsx";
import { LIST, PAUSE } from "../icons.ts";
import { Scrubber } from "../scrubber.tsx";
import { playRequest } from "../state.ts";
import { momentAt } from "../timeline.ts";
import { closePlayback, playbackMode, stepTo } from "./mode.ts";
import {
  dusk,
  playFromStart,
  playing,
  runClock,
  seek,
  speed,
  speeds,
  tick,
  timeline,
  toggle,
} from "./player.ts";
import "./playback.css";

export function PlaybackBar() {
  useBoardMode(playbackMode);
  useLayoutEffect(() => {
    playFromStart();
    document.getElementById("pause")?.focus();
  }, [playRequest.value]);
  useLayoutEffect(() => (playing.value ? runClock() : undefined), [playing.value]);

  const whole = timeline.value;
  if (!whole) return null;
  const words = t.playback;
  const position = words.tickOf(tick.value, whole.steps);
  const listed = openTab.value === "steps";
  return (
    <section class="playback island" aria-label={words.title}>
      <div class="transport">
        <Button
          id="pause"
          variant="primary"
          icon={playing.value ? PAUSE : PLAY}
          label={playing.value ? words.pause : words.resume}
          onClick={toggle}
        />
        <Scrubber
          value={tick.value}
          last={whole.steps}
          labels={{ slider: words.position, value: position, back: words.back, on: words.on }}
          onChange={(to) => (Math.abs(to - tick.peek()) === 1 ? stepTo(to) : seek(to))}
        />
        <select
          aria-label={words.speed}
          value={speed.value}
          onChange={(event) => {
            speed.value = Number(event.currentTarget.value);
          }}
        >
          {speeds.value.map((each) => (
            <option key={each} value={each}>
              {words.perSecond(each)}
            </option>
          ))}
        </select>
        <Button icon={CLOSE} label={words.close} onClick={closePlayback} />
      </div>
      <div class="readout">
        <span class="tick">{position}</span>
        <Gauges puzzle={whole.puzzle} now={momentAt(whole, tick.value)} dusk={dusk.value} />
        <Button
          icon={LIST}
          label={words.list}
          pressed={listed}
          onClick={() => {
            openTab.value = listed ? null : "steps";
          }}
        />
      </div>
    </section>
  );
}
