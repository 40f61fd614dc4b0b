import type { Direction } from "../../puzzle/legs.ts";
import { number, plural } from "../format.ts";

const breaksLeft = (count: number) => `${count === 0 ? "no breaks" : plural(count, "break")} left`;

export const en = {
  failed: "The solver failed on this. Your map is safe.",
  day: "Day",
  night: "Night",
  dayNext: "Next: day",
  nightNext: "Next: night",
  breaksLeft: "Breaks left",
  bag: "Bag",
  bagHolds: (held: number, all: number) => `${held} of ${plural(all, "item")}`,

  playback: {
    title: "Playback",
    pause: "Pause",
    resume: "Resume",
    back: "Step back",
    on: "Step forward",
    position: "Tick",
    tickOf: (tick: number, all: number) => `Tick ${number(tick)} of ${number(all)}`,
    speed: "Ticks per second",
    perSecond: (ticks: number) => `${number(ticks)}/s`,
    list: "Step list",
    close: "Close playback",
  },

  steps: {
    help: "Choose a step to see it on the map, or a cell of the route to find it here.",
    start: "Start",
    wait: "Wait for day",
    move: (direction: Direction) => `Go ${direction}`,
    break: (direction: Direction) => `Go ${direction}, breaking the wall`,
    pickUp: (direction: Direction, order: number) => `Go ${direction}, pick up item ${order}`,
    exit: "exit",
    earlier: "Earlier steps",
    later: "Later steps",
  },

  noRoute: {
    reachable: "Within reach",
    cutOff: (exit: boolean, items: number) => {
      const things = [exit && "the exit", items > 0 && plural(items, "item")].filter(Boolean);
      return `Out of reach: ${things.join(" and ")}`;
    },
    notTogether: "Each goal is within reach, but not all on one route",
    maybeFewer: "A smaller K may work too",
    unknown: "Found no K that works in the time allowed",
  },

  chart: {
    title: "What one more break buys",
    help: "Choose a point or a row to set K.",
    describe: (from: number, to: number) =>
      `Chart of the route's length, from K = ${from} to K = ${to}`,
    needs: (breaks: number) => `A route needs at least ${plural(breaks, "break")}.`,
    works: (breaks: number) => `K = ${breaks} is the smallest found to work so far.`,
    enough: (breaks: number) => `Past K = ${breaks}, more breaks do not help.`,
    useless: "Breaking walls does not shorten this route.",
    saves: (ticks: number) => `saves ${number(ticks)}`,
    unproved: "not proved",
    hollow: "A hollow point is the best found: a shorter route may exist.",
    incomplete: "Some values of K are not settled yet.",
    axis: { steps: "steps", cells: "cells" },
  },

  worlds: {
    intro:
      "BFS keeps one table of distances, a “world”, for each count of breaks and each set of items.",
    name: (breaks: number | null, items: string | null) =>
      `World ${[breaks, items].filter((part) => part !== null).join(" · ") || 0}`,
    broken: (used: number, left: number) =>
      `${used === 0 ? "No wall" : plural(used, "wall")} broken, ${breaksLeft(left)}`,
    tooLarge: (most: number) =>
      `These worlds are too large to draw: the route needs more than ${number(most)} states (cells × counts of breaks × item sets, doubled by day and night). Try a smaller map, a smaller K or fewer items.`,
    depth: (breaks: number) => `Worlds with more than ${plural(breaks, "break")} are left out.`,
    closeRule:
      "These worlds follow the rule that broken walls close again: a world counts breaks, but does not remember which walls they were.",
    differ: (close: string, stay: string) =>
      `If walls close: ${close}. If they stay open, as on your map: ${stay}.`,
    agree: (answer: string) => `Here both rules give the same answer: ${answer}.`,
    onlyClose: (close: string) => `If walls close: ${close}. The other answer is not proved yet.`,
    lesson: "Why save the break?",
    hasty: (place: string, distance: number, wall: string) =>
      `Breaking early gets to ${place} sooner, at distance ${distance}, but leaves no break for the wall at ${wall}.`,
    patient: (distance: number, answer: string) =>
      `The route gets there later, at distance ${distance}, with a break saved for that wall, and finishes in ${answer}.`,
    moral: "One cell, two states: a search must keep both.",
    hastyTag: "no break left",
    patientTag: "break saved",
    sheet: (count: number) => `${plural(count, "world")} of distances`,
    sheetKeys:
      "Arrow keys move over the cells, Page Up and Page Down change world, Enter shows the route there.",
    time: "Distance",
    upTo: (distance: number) => `up to ${distance}`,
    earlier: "Wavefront back",
    later: "Wavefront forward",
    larger: "Larger worlds",
    smaller: "Smaller worlds",
    fit: "Fit the worlds",
    unreached: "not reached",
    phasesHint:
      "Each cell shows one arrival, with a moon if night comes next. Zoom in to see both.",
    zoomHint: "Zoom in to read the distances.",
    shown: (shown: number, all: number) =>
      `${number(shown)} of ${number(all)} worlds, those on the route first`,
    more: "Show more",
    point: "Point at a cell to list its states. Choose one to see the route to it.",
    statesAt: (place: string) => `States at ${place}`,
    never: "Never reached, in any world.",
    andMore: (count: number) => `and ${number(count)} more`,
    routeTo: (place: string, world: string, length: string) =>
      `Route to ${place} in ${world}: ${length}`,
    backToRoute: "Back to the answer",
    table: "World to copy",
    copy: "Copy table",
    copied: (world: string) => `Copied ${world}. Cells never reached are -1.`,
    legend: {
      route: "Distance on the route",
      hop: "Hop to another world",
      hasty: "Breaking too early",
      front: "Wavefront",
      day: "Next move by day",
      night: "Next move by night",
    },
  },

  attempt: {
    goal: (items: number) =>
      items === 0
        ? "Reach the exit in as few moves as you can."
        : `Pick up ${["the item", "both items"][items - 1] ?? `all ${items} items`} and reach the exit in as few moves as you can.`,
    keys: "Use the arrow keys, or tap a cell in line with you. Walk into a wall to break it.",
    waitKeys: "Walls break only by day. To wait, press Space or tap your own cell.",
    closing: "Broken walls close behind you.",
    moves: "Moves",
    go: { up: "Up", down: "Down", left: "Left", right: "Right" },
    wait: "Wait",
    soFar: "So far",
    takeBack: "Take back",
    restart: "Start again",
    giveUp: "Show the answer",
    share: "Send as a puzzle",
    refusal: {
      edge: "That is the edge of the map.",
      far: "Tap a cell in your own row or column.",
      "night-break": "It is night. Wait for day to break this wall.",
      "too-many-breaks": "You have no breaks left.",
    },
    itemsLeft: "This is the exit, but you still have items to pick up.",
    yours: "Your route",
    unfinished: "unfinished",
    shortest: "Shortest",
    bestFound: "Best found",
    perfect: "Perfect! No route is shorter.",
    longer: (ticks: number) => `You made it. It can be done in ${plural(ticks, "move")} fewer.`,
    unbeaten: "You made it, and the solver has found nothing shorter.",
    impossible: "This map has no route under these rules.",
  },

  export: {
    title: "Export a picture",
    short: "Export",
    subject: "Picture",
    map: "Map and route",
    legend: "Caption and legend",
    preview: "Preview of the picture",
    size: (width: number, height: number) =>
      `${width} × ${height} px; the PNG is up to twice that.`,
    svg: "Save SVG",
    png: "Save PNG",
    copy: "Copy image",
    copied: "Image copied.",
    denied: "The browser did not allow copying the image. Save the PNG instead.",
    failed: "The browser could not make this image.",
    dayNight: "day and night",
    walls: { stay: "broken walls stay open", close: "broken walls close again" },
  },
};
