import { t } from "../i18n/explain.ts";
import { number } from "../i18n/format.ts";
import { t as page } from "../i18n/page.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { Icon } from "../ui/icon.tsx";
import { GEM, MOON } from "../ui/icons.ts";
import { SUN } from "./icons.ts";
import type { Moment } from "./timeline.ts";
import "./explain.css";

interface Props {
  readonly puzzle: Puzzle;
  readonly now: Moment;
  /** Day and night pass too quickly to show either. */
  readonly dusk?: boolean;
}

/** More items than this are counted, not drawn. */
const MOST_GEMS = 6;

/** The walker's state: day or night, breaks left and the bag. Only what the rules use is shown. */
export function Gauges({ puzzle, now, dusk }: Props) {
  const { rules, items } = puzzle;
  const held = now.bag.length;
  return (
    <ul class="gauges">
      {rules.dayNight && dusk && <li class="sky dusk">{page.dayNight}</li>}
      {rules.dayNight && !dusk && (
        <li class={now.night ? "sky night" : "sky"}>
          <Icon path={now.night ? MOON : SUN} />
          {now.night ? t.nightNext : t.dayNext}
        </li>
      )}
      {rules.breaks > 0 && (
        <li>
          {t.breaksLeft} <strong>{number(now.breaksLeft)}</strong>
        </li>
      )}
      {items.length > 0 && (
        <li>
          {t.bag}{" "}
          {items.length <= MOST_GEMS && (
            <span class="gems">
              {items.map((item, index) => (
                <span key={item} class={index < held ? "held" : undefined}>
                  <Icon path={GEM} />
                </span>
              ))}
            </span>
          )}
          <strong>{`${held}/${items.length}`}</strong>
        </li>
      )}
    </ul>
  );
}
