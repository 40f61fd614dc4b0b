/** What a feature adds to the page. Its components should be `lazy`, but for the smallest. */

import type { ComponentType } from "preact";
import type { DialogProps } from "../state/panel.ts";

export interface Tab {
  readonly id: string;
  readonly icon: string;
  label(): string;
  readonly Panel: ComponentType;
  /** Takes most of the window. */
  readonly wide?: boolean;
  /** Has a button only while it is open. */
  readonly hidden?: boolean;
}

export interface MenuDialog {
  readonly icon: string;
  label(): string;
  readonly Dialog: ComponentType<DialogProps>;
}

export interface Extension {
  readonly tabs?: readonly Tab[];
  /** Beside the result, unless the answer is hidden. */
  readonly ResultActions?: ComponentType;
  /** Under the board, always mounted. */
  readonly BoardBar?: ComponentType;
  readonly menu?: readonly MenuDialog[];
}
