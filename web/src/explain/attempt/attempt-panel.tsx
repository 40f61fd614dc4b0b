import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { revealCell } from "../../board/camera.ts";
import { t } from "../../i18n/explain.ts";
import { t as page } from "../../i18n/page.ts";
import { createClient } from "../../solver/client.ts";
import { announce } from "../../state/announce.ts";
import { shareLink } from "../../state/link.ts";
import { puzzle } from "../../state/puzzle.ts";
import { Button } from "../../ui/button.tsx";
import { LINK, UNDO } from "../../ui/icons.ts";
import { useBoardMode } from "../../ui/use-board-mode.ts";
import { Gauges } from "../gauges.tsx";
import { RESTART } from "../icons.ts";
import { revealed } from "../state.ts";
import { momentAt, timelineOf } from "../timeline.ts";
import { describeStep, placeOf } from "../words.ts";
import { Attempt } from "./attempt.ts";
import { Comparison } from "./comparison.tsx";
import { attemptMode } from "./mode.ts";
import { Pad } from "./pad.tsx";
import { describeSurroundings } from "./surroundings.ts";
import "./attempt.css";

const client = createClient();

export function AttemptPanel() {
  const subject = puzzle.value;
  const attempt = useMemo(
    () => new Attempt(subject, (route) => client.call("replay", { puzzle: subject, route })),
    [subject],
  );
  useBoardMode(useMemo(() => attemptMode(subject, attempt), [attempt]));

  useEffect(() => document.getElementById("board")?.focus(), []);
  // Revealing the answer removes the controls, one of which may have had the focus.
  useLayoutEffect(() => {
    if (revealed.value && document.activeElement === document.body)
      document.getElementById("restart")?.focus();
  }, [revealed.value]);

  const walk = attempt.walk.value;
  const walked = timelineOf(subject, walk);
  const now = momentAt(walked, walked.steps);
  useLayoutEffect(() => {
    revealCell(now.cell);
    if (walk.finished) revealed.value = true;
  }, [walk]);
  useEffect(() => {
    if (walk.finished || walk.fault) return;
    const step = `${describeStep(walked, walked.steps)}, ${placeOf(subject, now.cell)}`;
    announce(`${step}. ${describeSurroundings(subject, now)}`);
  }, [walk]);

  const words = t.attempt;
  const { rules, items } = subject;
  const refusal = attempt.refusal.value;
  const early = now.cell === subject.exit && !walk.finished && walked.steps > 0 && words.itemsLeft;
  const restart = async () => {
    await attempt.takeBack(Infinity);
    revealed.value = attempt.walk.peek().finished;
  };

  return (
    <div class="stack attempt">
      <h2 class="panel-title">{words.goal(items.length)}</h2>
      {!revealed.value && (
        <div class="attempt-controls">
          <div>
            <p class="so-far">
              {words.soFar} <strong>{page.length(walked.steps, rules)}</strong>
            </p>
            <Gauges puzzle={subject} now={now} />
          </div>
          <Pad waits={rules.dayNight} onStep={(dRow, dCol) => attempt.step(dRow, dCol)} />
        </div>
      )}
      <div aria-live="polite">
        {revealed.value ? (
          <Comparison puzzle={subject} walk={walk} />
        ) : (
          <p class="refusal">
            {refusal === "failed" ? t.failed : refusal ? words.refusal[refusal] : early}
          </p>
        )}
      </div>
      <div class="wrapping">
        {!revealed.value && (
          <Button variant="outline" icon={UNDO} onClick={() => attempt.takeBack(1)}>
            {words.takeBack}
          </Button>
        )}
        <Button id="restart" variant="outline" icon={RESTART} onClick={restart}>
          {words.restart}
        </Button>
        {!revealed.value && (
          <Button
            variant="outline"
            onClick={() => {
              revealed.value = true;
            }}
          >
            {words.giveUp}
          </Button>
        )}
        <Button variant="outline" icon={LINK} onClick={() => shareLink({ mode: "play" })}>
          {words.share}
        </Button>
      </div>
      {!revealed.value && (
        <p class="muted">
          {words.keys} {rules.dayNight && words.waitKeys}{" "}
          {rules.walls === "close" && rules.breaks > 0 && words.closing}
        </p>
      )}
    </div>
  );
}
