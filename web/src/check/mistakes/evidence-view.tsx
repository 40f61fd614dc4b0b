import { useEffect, useMemo, useState } from "preact/hooks";
import { revealCell } from "../../board/camera.ts";
import { t } from "../../i18n/diagnosis.ts";
import { t as page } from "../../i18n/page.ts";
import type { BoardMode } from "../../state/board-mode.ts";
import { puzzle } from "../../state/puzzle.ts";
import { solution } from "../../state/solving.ts";
import { Choice } from "../../ui/choice.tsx";
import { useBoardMode } from "../../ui/use-board-mode.ts";
import { TIME_LIMIT } from "../failing-input/state.ts";
import type { Accusation } from "../failing-input/suspect-card.tsx";
import { useCall } from "../use-call.ts";
import { dropScene, lastCell, routeScene } from "./evidence-scene.ts";
import { dropStory } from "./story.ts";
import { SwappedMap } from "./swapped-map.tsx";

const VIEWS = ["drop", "route"] as const;
type View = (typeof VIEWS)[number];

/** Shows on the board, and says in words, where a wrong search goes astray. */
export function EvidenceView({ claim, suspect, stale }: Accusation) {
  const [preferred, setPreferred] = useState<View>("drop");
  const args = useMemo(
    () => ({ puzzle: claim.puzzle, ...suspect, timeLimit: TIME_LIMIT }),
    [claim, suspect],
  );
  const reply = useCall("evidence", stale ? null : args);
  const evidence = reply?.result;
  const { mistake } = suspect;
  const swapped = mistake === "swapsSides";
  const needed = preferred === "drop" || !evidence?.taken ? evidence?.needed : null;

  const mode = useMemo((): BoardMode | null => {
    if (!evidence || swapped || reply.args !== args) return null;
    const { rival, taken } = evidence;
    return {
      scene(below) {
        if (puzzle.value !== args.puzzle) return below;
        if (needed) return dropScene(below, needed, rival);
        return taken ? routeScene(below, taken) : below;
      },
    };
  }, [reply, args, needed]);
  useBoardMode(stale ? null : mode);
  useEffect(() => {
    if (mode && needed) revealCell(lastCell(needed));
  }, [mode, needed]);

  if (!reply) return null;
  if (!evidence) {
    return <p class="muted">{reply.failure ? page.solverFailure[reply.failure] : t.noEvidence}</p>;
  }
  if (swapped) return <SwappedMap puzzle={reply.args.puzzle} taken={evidence.taken} />;
  return (
    <div class="stack evidence">
      {evidence.needed && evidence.taken && (
        <Choice<View>
          label={t.onTheMap}
          options={VIEWS}
          value={preferred}
          name={(view) => t.views[view]}
          onChange={setPreferred}
        />
      )}
      <p>
        {needed
          ? dropStory(reply.args.puzzle, mistake, needed, evidence.rival)
          : t.routeStory(page.steps((evidence.taken?.route.length ?? 1) - 1))}
      </p>
      <ul class="evidence-key">
        {needed ? (
          <>
            <li class="key-needed">{t.key.needed}</li>
            {mistake !== "exactLayer" && <li class="key-right">{t.key.lost}</li>}
            {evidence.rival && <li class="key-rival">{t.key.rival}</li>}
          </>
        ) : (
          <>
            <li class="key-taken">{t.key.taken}</li>
            {solution.value?.status === "shortest" && <li class="key-right">{t.key.right}</li>}
          </>
        )}
      </ul>
    </div>
  );
}
