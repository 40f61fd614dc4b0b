/** Boundary values from a program's text. They only choose maps, so a wrong guess costs just time. */

/** The longest route of any problem winds through half of 1000 × 1000 cells. */
const LONGEST_ROUTE = 500_000;

const NUMBER = String.raw`(?:0x[\da-f]+|\d+(?:\.\d*)?(?:e\d+)?)`;
const PRODUCT = new RegExp(String.raw`\b${NUMBER}(?:\s*(?:\*\*?|<<)\s*${NUMBER})*`, "gi");

/** Of a product such as `2 * 10 ** 5` or `1 << 18`. */
function numberOf(product: string): number {
  const [shifted = "", shift = 0] = product.split("<<");
  const powers = shifted.split(/(?<!\*)\*(?!\*)/).map((power) => power.split("**").map(Number));
  return powers.reduce((value, [base = 1, exponent = 1]) => value * base ** exponent, 2 ** +shift);
}

/** The greatest number in the source that a route's length can pass, or 0. */
export function likelyInfinity(source: string): number {
  const products = source.replace(/(?<=\d)[_'](?=\d)/g, "").match(PRODUCT) ?? [];
  return products
    .map(numberOf)
    .reduce((most, it) => (it > most && it < LONGEST_ROUTE ? it : most), 0);
}
