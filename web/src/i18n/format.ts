/** Both languages group digits by commas. Lengths below 10,000 read better without. */
export function number(value: number): string {
  return value < 10_000 ? String(value) : value.toLocaleString("en");
}

/** For English: "1 break", "2 breaks". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}
