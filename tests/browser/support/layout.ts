import type { Page } from "@playwright/test";

interface Demands {
  /** The least width and height of a control, in pixels. */
  target: number;
  /** The part of the window's height that the board must have, if it is shown. */
  share: number;
}

/** What is wrong with the page as it stands, or with its dialog if one is open. */
export function layoutFaults(page: Pick<Page, "evaluate">, demands: Demands): Promise<string[]> {
  return page.evaluate(async ({ target, share }) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const CONTROLS = "button, input, select, textarea, summary, a[href]";
    const root = document.querySelector("dialog[open]") ?? document;
    const nameOf = (it) => it.ariaLabel || it.textContent.slice(0, 30) || it.id || it.className;
    const common = (a, b) => ({
      left: Math.max(a.left, b.left),
      top: Math.max(a.top, b.top),
      right: Math.min(a.right, b.right),
      bottom: Math.min(a.bottom, b.bottom),
    });
    const hasArea = ({ left, top, right, bottom }) => right - left > 1 && bottom - top > 1;

    /** The part of an element that no scrolling ancestor hides. */
    const shownPart = (element) => {
      let box = element.getBoundingClientRect();
      for (let above = element.parentElement; above; above = above.parentElement) {
        if (getComputedStyle(above).overflow !== "visible")
          box = common(box, above.getBoundingClientRect());
      }
      return box;
    };
    /** A dialog's foot stays in place, and what comes before it scrolls out from under it. */
    const scrollsUnder = (earlier, later) => {
      const body = later.closest(".dialog-foot")?.closest(".dialog-body");
      return body && body.scrollHeight > body.clientHeight && !earlier.closest(".dialog-foot");
    };
    const parts = [...root.querySelectorAll(`${CONTROLS}, #board, .toast, .headline, .legend, h2`)]
      .filter((it) => it.checkVisibility({ visibilityProperty: true }))
      .map((element) => ({ element, box: shownPart(element) }))
      .filter(({ box }) => hasArea(box));

    const faults = [];
    for (const [index, { element, box }] of parts.entries()) {
      const name = nameOf(element);
      const { width, height } = element.getBoundingClientRect();
      if (
        box.left < -1 ||
        box.top < -1 ||
        box.right > innerWidth + 1 ||
        box.bottom > innerHeight + 1
      ) {
        faults.push(`${name} is out of the window`);
      }
      if (element.matches(CONTROLS) && Math.min(width, height) < target - 0.5) {
        faults.push(`${name} is only ${Math.round(width)} x ${Math.round(height)}`);
      }
      if (
        element.matches("button, .headline, .stepper input") &&
        element.scrollWidth > element.clientWidth + 1
      ) {
        faults.push(`${name} is cut short`);
      }
      if (element.id === "board" && height < share * innerHeight) {
        faults.push(`the board is only ${Math.round(height)} high`);
      }
      for (const other of parts.slice(index + 1)) {
        if (scrollsUnder(element, other.element)) continue;
        if (!element.contains(other.element) && hasArea(common(box, other.box))) {
          faults.push(`${name} and ${nameOf(other.element)} overlap`);
        }
      }
    }
    for (const body of root.querySelectorAll(".panel-body, .dialog-body")) {
      if (body.scrollWidth > body.clientWidth + 1) faults.push(`${body.className} is too wide`);
    }
    return faults;
  }, demands);
}
