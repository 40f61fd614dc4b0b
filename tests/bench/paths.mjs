/** No items: against the textbook search, with a huge K, and on ten times the cells. */

import { mapText, PATH_MAPS } from "./maps.mjs";
import { agree, figure, geometricMean, native, quickest, race, table, wasm } from "./measure.mjs";

const nameOf = (map, dayNight) => (dayNight ? `${map}, day and night` : map);

export async function paths() {
  const row = table(
    "No items: 1000×1000, K = 10",
    ...["Map", "Steps", "Textbook ms", "Ours ms", "Speed-up", "Two floods ms", "Peak MB"],
    "K = 1,000,000 ms",
  );
  const speedUps = [];
  for (const [map, draw] of Object.entries(PATH_MAPS)) {
    const rows = draw(1000);
    for (const dayNight of [false, true]) {
      const text = mapText(rows, { breaks: 10, dayNight });
      const [textbook, flood, ours] = await race(
        5,
        () => native(text, "textbook"),
        () => native(text, "flood"),
        () => quickest(3, () => wasm(text)),
      );
      const unlimited = await quickest(5, () => wasm(text, { breaks: 1_000_000 }));
      agree(map, textbook, ours);
      speedUps.push(textbook.ms / ours.ms);
      row(
        nameOf(map, dayNight),
        ours.steps,
        ...[textbook.ms, ours.ms].map(figure),
        `${figure(speedUps.at(-1))}×`,
        ...[2 * flood.ms, ours.megabytes, unlimited.ms].map(figure),
      );
    }
  }
  const [mean, least] = [geometricMean(speedUps), Math.min(...speedUps)].map(figure);
  console.log(`\nSpeed-up: ${mean}× by geometric mean, and at least ${least}×.`);
}

export async function scaling() {
  const row = table(
    "Ten times the cells: 3162×3162 over 1000×1000, K = 10",
    ...["Map", "3162×3162 ms", "Time", "Memory"],
  );
  for (const [map, draw] of Object.entries(PATH_MAPS)) {
    const sizes = [draw(1000), draw(3162)];
    for (const dayNight of [false, true]) {
      const texts = sizes.map((rows) => mapText(rows, { breaks: 10, dayNight }));
      const [small, large] = await race(
        10,
        ...texts.map((text) => () => quickest(2, () => wasm(text))),
      );
      row(
        nameOf(map, dayNight),
        figure(large.ms),
        `${figure(large.ms / small.ms)}×`,
        `${figure(large.megabytes / small.megabytes)}×`,
      );
    }
  }
}
