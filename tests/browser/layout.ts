/** Finds controls that are cut off, or that lie on each other. */
import type { Page } from "playwright-core";

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** Each fault of the dialog on top, or else of the play screen. `insets` is what a notch takes. */
export function layoutFaultsOn(page: Page, insets: Insets): Promise<string[]> {
  return page.evaluate((insets) => {
    const ending = document.getAnimations().filter(({ effect }) =>
      effect.getComputedTiming().endTime < Infinity
    );
    for (const animation of ending) animation.finish();
    /** Rounding, and borders that two controls share. */
    const SLACK = 2;
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const controls = [...root.querySelectorAll("button, a[href], input, select, textarea, summary")]
      .filter((node) => node.checkVisibility({ visibilityProperty: true }))
      .filter((node) => getComputedStyle(node).display !== "inline" && !node.closest(".cm-editor"));
    const nameOf = (node) =>
      `"${(node.ariaLabel ?? node.textContent ?? "").slice(0, 40) || node.outerHTML.slice(0, 60)}"`;
    const scrolls = (node, axis) => /auto|scroll/.test(getComputedStyle(node)[`overflow${axis}`]);
    const safe = {
      left: insets.left,
      top: insets.top,
      right: innerWidth - insets.right,
      bottom: innerHeight - insets.bottom,
    };
    const faults: string[] = [];

    /** The part of a control that is in view. Only scrolling may hide any of it. */
    function visiblePart(node) {
      const box = { ...node.getBoundingClientRect().toJSON() };
      const scrolled = new Set();
      const cut = (edges, by, axis) => {
        const [low, high] = axis === "X" ? ["left", "right"] : ["top", "bottom"];
        if (
          !scrolled.has(axis) && (box[low] < edges[low] - SLACK || box[high] > edges[high] + SLACK)
        ) {
          faults.push(`${nameOf(node)} is cut off by ${by}`);
        }
        box[low] = Math.max(box[low], edges[low]);
        box[high] = Math.min(box[high], edges[high]);
      };
      for (
        let parent = node.parentElement;
        parent && root.contains(parent);
        parent = parent.parentElement
      ) {
        for (const axis of ["X", "Y"]) {
          if (getComputedStyle(parent)[`overflow${axis}`] === "visible") continue;
          // A screen's body scrolls down, and never sideways.
          if (scrolls(parent, axis) && !(axis === "X" && parent.matches(".frame-body"))) {
            scrolled.add(axis);
          }
          cut(parent.getBoundingClientRect(), parent.className || parent.tagName, axis);
        }
      }
      for (const axis of ["X", "Y"]) cut(safe, "the screen's edge", axis);
      return box;
    }

    const boxes = controls.map(visiblePart);
    for (const [index, node] of controls.entries()) {
      const isText = node.matches("button:not(.card-title), a, summary");
      const spills = node.scrollWidth > node.clientWidth + SLACK ||
        node.scrollHeight > node.clientHeight + SLACK;
      if (isText && spills) faults.push(`${nameOf(node)} does not hold its text`);
      for (const [otherIndex, other] of controls.slice(0, index).entries()) {
        const [a, b] = [boxes[index], boxes[otherIndex]];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > SLACK && down > SLACK) faults.push(`${nameOf(node)} lies on ${nameOf(other)}`);
      }
    }
    for (const body of root.querySelectorAll(".frame-body")) {
      if (body.scrollWidth > body.clientWidth + SLACK) faults.push("The body scrolls sideways");
      if (body.clientHeight < Math.min(body.scrollHeight, 96)) faults.push("The body has no room");
    }
    return [...new Set(faults)];
  }, insets);
}
