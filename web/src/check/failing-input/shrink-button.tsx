import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/diagnosis.ts";
import { t as page } from "../../i18n/page.ts";
import type { Args } from "../../solver/operations.ts";
import { notify } from "../../state/notices.ts";
import { puzzle } from "../../state/puzzle.ts";
import { Button } from "../../ui/button.tsx";
import { useCall } from "../use-call.ts";
import { openShrunk, TIME_LIMIT } from "./state.ts";
import type { Accusation } from "./suspect-card.tsx";

const SHRINK = "M4 9h5V4M20 9h-5V4M20 15h-5v5M4 15h5v5";

export function ShrinkButton({ claim, suspect, stale }: Accusation) {
  const [asked, setAsked] = useState<Args<"shrink"> | null>(null);
  // An edit made meanwhile calls it off, rather than being replaced by its result.
  const wanted = asked?.puzzle === puzzle.value ? asked : null;
  const reply = useCall("shrink", wanted);

  useEffect(() => {
    if (!reply || reply.args !== wanted) return;
    setAsked(null);
    const { failure } = reply;
    if (failure) notify({ text: () => page.solverFailure[failure], tone: "error" });
    else openShrunk(reply.args, reply.args.mistake, reply.result);
  }, [reply, wanted]);

  const busy = stale || wanted !== null;
  return (
    <Button
      variant="outline"
      icon={SHRINK}
      aria-disabled={busy}
      onClick={() => busy || setAsked({ ...claim, ...suspect, timeLimit: TIME_LIMIT })}
    >
      {wanted ? t.shrinking : t.shrink}
    </Button>
  );
}
