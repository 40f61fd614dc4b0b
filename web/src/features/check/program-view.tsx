/** "I have a program": the choices, the editor, and what the last check found. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { JUDGES, type Judge } from "../../../../build/generated/problems.ts";
import { t } from "../../i18n/check.ts";
import { t as library } from "../../i18n/library.ts";
import { problemName, problemTitle } from "../../i18n/problem-names.ts";
import { LANGUAGE_IDS, recordOf, type SourceLanguage, warm } from "../../languages/index.ts";
import { openers } from "../../state/opening.ts";
import { programs } from "../../storage/programs.ts";
import { Button } from "../../widgets/button.tsx";
import { PLAY, STOP } from "../../widgets/icons.ts";
import { lazy } from "../../widgets/lazy.tsx";
import { ended, isOutdated, progress, startCheck, stopCheck } from "./checking.ts";
import { CodeEditor } from "./editor/code-editor.tsx";
import { isStepping } from "./editor/marks.ts";
import { remarks, tryExample } from "./intake.ts";
import {
  changeProgram,
  chooseProblem,
  isBlank,
  moveProgram,
  program,
  programOpenings,
  putAway,
} from "./program.ts";
import { ProgressView } from "./report/progress.tsx";
import { ReportView } from "./report/report-view.tsx";

const SaveCases = lazy(async () => (await import("./save-cases.tsx")).SaveCases);

function Settings() {
  const running = progress.value !== null;
  return (
    <div class="check-settings">
      <select
        aria-label={t.problem}
        value={program.value.problem}
        onChange={(event) => chooseProblem(event.currentTarget.value as Judge)}
      >
        {JUDGES.map((judge) => (
          <option key={judge} value={judge}>
            {problemName(judge)} · {problemTitle(judge)}
          </option>
        ))}
      </select>
      <select
        aria-label={t.language}
        value={program.value.language}
        onChange={({ currentTarget: { value } }) =>
          changeProgram({ language: value as SourceLanguage, languageGuessed: false })
        }
      >
        {LANGUAGE_IDS.map((language) => (
          <option key={language} value={language}>
            {recordOf(language)?.name ?? t.otherLanguage}
          </option>
        ))}
      </select>
      <Button
        variant={running ? "outline" : "primary"}
        icon={running ? STOP : PLAY}
        // The second click of a double click would stop what the first began.
        onClick={({ detail }) => (running ? detail < 2 && stopCheck() : startCheck())}
      >
        {running ? t.stop : t.check}
      </Button>
    </div>
  );
}

interface OfferProps {
  readonly action: string;
  readonly children: ComponentChildren;
  onAct(): void;
}

function Offer({ action, children, onAct }: OfferProps) {
  return (
    <div class="check-line muted">
      <p>{children}</p>
      <Button variant="outline" onClick={onAct}>
        {action}
      </Button>
    </div>
  );
}

/** What became of a pasted text or a choice, and the other ways to take it. */
function Remarks({ idle }: { readonly idle: boolean }) {
  const now = program.value;
  const { tooLong, map, otherProblem } =
    (remarks.value?.source === now.source && remarks.value) || {};
  const earlier = putAway.value;
  const storageProblem = programs.problem.value;
  const error = tooLong ? t.tooLong : storageProblem && library.notKept[storageProblem];
  return (
    <>
      {error && (
        <p class="check-error" role="alert">
          {error}
        </p>
      )}
      {idle && now.problemGuessed && !isBlank(now) && <p class="muted">{t.guessed}</p>}
      {otherProblem && otherProblem !== now.problem && (
        <Offer
          action={t.switchTo(problemName(otherProblem))}
          onAct={() => moveProgram(program.peek(), otherProblem)}
        >
          {t.looksLike(problemName(otherProblem))}
        </Offer>
      )}
      {idle && map && (
        <Offer action={t.openMap} onAct={() => openers.map?.(map)}>
          {t.holdsMap}
        </Offer>
      )}
      {idle && earlier && (
        <Offer action={t.bringAlong} onAct={() => moveProgram(earlier, now.problem)}>
          {t.earlierProgram(problemName(now.problem))}
        </Offer>
      )}
    </>
  );
}

export function ProgramView() {
  const result = ended.value;
  const { language } = program.value;
  const empty = isBlank(program.value);
  const idle = !result && !progress.value;
  useEffect(() => {
    if (!empty) void warm(language);
  }, [language, empty]);
  // Until the last program is back, what is typed would have nowhere to stay.
  if (programOpenings.value === 0) return null;
  return (
    <>
      <Settings />
      <Remarks idle={idle} />
      <div class="check-work" data-showing={idle ? "code" : isStepping.value ? "steps" : "outcome"}>
        <CodeEditor />
        <div class="check-outcome">
          {progress.value && <ProgressView progress={progress.value} />}
          {result && <ReportView ended={result} outdated={isOutdated.value} />}
          {language === "other" && <SaveCases />}
          {idle && !empty && <p class="muted">{t.staysHere}</p>}
          {idle && empty && (
            <Offer action={t.tryExample} onAct={tryExample}>
              {t.staysHere}
            </Offer>
          )}
        </div>
      </div>
    </>
  );
}
