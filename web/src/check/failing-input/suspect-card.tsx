import { t } from "../../i18n/diagnosis.ts";
import type { Suspect } from "../../solver/practice.ts";
import { EvidenceView } from "../mistakes/evidence-view.tsx";
import { ShrinkButton } from "./shrink-button.tsx";
import { type Claim, chosenMistake } from "./state.ts";

export interface Accusation {
  readonly claim: Claim;
  readonly suspect: Suspect;
  /** The map or the number has changed since. */
  readonly stale: boolean;
}

export function SuspectCard({ open, ...accusation }: Accusation & { readonly open: boolean }) {
  const { mistake } = accusation.suspect;
  const { title, slip, cure } = t.mistakes[mistake];
  const choose = () => {
    chosenMistake.value = mistake;
  };
  return (
    <li class="suspect">
      <button type="button" class="suspect-title" aria-expanded={open} onClick={choose}>
        {title}
      </button>
      {open && (
        <div class="stack">
          <p>
            {slip} <strong>{cure}</strong>
          </p>
          <EvidenceView {...accusation} />
          <ShrinkButton {...accusation} />
        </div>
      )}
    </li>
  );
}
