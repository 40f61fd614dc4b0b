import { t } from "../i18n/page.ts";
import { toolsOff } from "../state/board-mode.ts";
import { tool } from "../state/drawing.ts";
import { Button } from "./button.tsx";
import { TOOLS } from "./tools.ts";

export function Toolbar() {
  return (
    <fieldset class="toolbar island" aria-label={t.tools} disabled={toolsOff.value}>
      {TOOLS.map(({ name, icon }, index) => (
        <Button
          key={name}
          icon={icon}
          title={`${t.tool[name]} (${index + 1})`}
          aria-keyshortcuts={String(index + 1)}
          pressed={tool.value === name}
          onClick={() => {
            tool.value = name;
          }}
        >
          {t.tool[name]}
        </Button>
      ))}
    </fieldset>
  );
}
