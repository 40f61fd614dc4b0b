import { t } from "../../i18n/explain.ts";
import { Button } from "../../ui/button.tsx";
import { HEADINGS, HOURGLASS } from "../icons.ts";
import { WAYS } from "./surroundings.ts";

interface Props {
  readonly waits: boolean;
  onStep(dRow: number, dCol: number): void;
}

/** Arrow keys on the screen. */
export function Pad({ waits, onStep }: Props) {
  const key = (icon: string, label: string, dRow: number, dCol: number) => (
    <Button
      key={label}
      variant="outline"
      icon={icon}
      label={label}
      style={{ gridArea: `${dRow + 2} / ${dCol + 2}` }}
      onClick={() => onStep(dRow, dCol)}
    />
  );
  return (
    <fieldset class="pad" aria-label={t.attempt.moves}>
      {WAYS.map(({ direction, dRow, dCol }) =>
        key(HEADINGS[direction], t.attempt.go[direction], dRow, dCol),
      )}
      {waits && key(HOURGLASS, t.attempt.wait, 0, 0)}
    </fieldset>
  );
}
