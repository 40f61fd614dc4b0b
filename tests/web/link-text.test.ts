import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodePuzzle } from "../../web/src/share/code.ts";
import { findLink, fragmentFor, MAX_LINK_LENGTH, readFragment } from "../../web/src/share/link.ts";

const CODE = "104k5o8G13fcyXD2ZOcMR83P0";
const puzzle = decodePuzzle(CODE);
const DAMAGED = { kind: "error", code: "damaged" };

describe("a compact link", () => {
  const link = `https://example.org/any/copy/?from=blog${fragmentFor(CODE, { mode: "play" })}`;

  test.each([
    "LINK",
    "  LINK\r\n",
    "See LINK.",
    "(LINK), then",
    "[a map](LINK)",
    "[LINK](LINK)",
    "<LINK>",
    "_LINK_",
    "**LINK**!",
    "`LINK`",
    "'LINK'",
    "LINK--nice",
    "여기 LINK를 보세요",
    "# Title\nS.#E\nLINK\n",
  ])("is found in %j", (text) => {
    const opened = { kind: "puzzle", puzzle, extras: { mode: "play" } };
    expect(findLink(text.replaceAll("LINK", link))).toEqual(opened);
  });

  test("is found in HTML source, in a file's address and alone", () => {
    expect(findLink(`<a href="${link.replace("&", "&amp;")}">`)).toEqual(findLink(link));
    expect(findLink(`file:///C:/My Maps/wallbreaker.html#map=${CODE}`)).toMatchObject({ puzzle });
    expect(findLink(`#map=${CODE}`)).toMatchObject({ puzzle });
  });

  test("opens with punctuation that a chat app took for part of it", () => {
    expect(readFragment(`#map=${CODE}).`)).toMatchObject({ puzzle });
    expect(readFragment(`#map=${CODE}%EB%A5%BC`)).toMatchObject({ puzzle });
    expect(readFragment(`#map=${CODE}&mode=play,`)).toMatchObject({ extras: { mode: "play" } });
  });

  test("is damaged by a cut anywhere after its first letter", () => {
    const fragment = `#map=${CODE}`;
    for (let length = 2; length < fragment.length; length++) {
      expect(readFragment(fragment.slice(0, length))).toEqual(DAMAGED);
    }
    expect(readFragment("#mode=play&ma")).toEqual(DAMAGED);
  });

  test("is not made past the limit", () => {
    expect(fragmentFor("1".repeat(MAX_LINK_LENGTH - 5), {})).toHaveLength(MAX_LINK_LENGTH);
    expect(fragmentFor("1".repeat(MAX_LINK_LENGTH - 4), {})).toBeNull();
  });
});

describe("a text link", () => {
  test.each([
    ["#text=1%204%0A0010&format=2206", "1 4\n0010", "2206"],
    ["#format=leetcode-1293&text=%5B%5B0%5D%5D+1", "[[0]] 1", "leetcode-1293"],
    ["#text=S.#E.", "S.#E.", undefined],
    ["#text=SE&format=map.", "SE", "map"],
    ["#text=SE&format=", "SE", undefined],
  ])("%s", (fragment, text, format) => {
    const opened = { kind: "text", text, format, extras: {} };
    expect(readFragment(fragment)).toEqual(opened);
    expect(findLink(`see [this](http://localhost:4173/${fragment}).`)).toEqual(opened);
  });

  test("carries any text", () =>
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (text) => {
        expect(readFragment(`#text=${encodeURIComponent(text)}`)).toMatchObject({ text });
      }),
      { seed: 1 },
    ));

  test("cut inside an escape is damaged", () => {
    expect(readFragment("#text=S.%23E%0")).toEqual(DAMAGED);
  });
});

test("maps, anchors and other links are no links of ours", () => {
  for (const text of ["", "S.#E\n#X##", "https://example.org/#section", "a#b=c"]) {
    expect(findLink(text)).toBeNull();
  }
  for (const fragment of ["", "#", "#top"]) expect(readFragment(fragment)).toBeNull();
});

test("no fragment throws or gives a puzzle by chance", () =>
  fc.assert(
    fc.property(fc.constantFrom("#", "#map=", "#map=1", "#text="), fc.string(), (head, tail) => {
      expect(readFragment(head + tail)?.kind).not.toBe("puzzle");
      expect(findLink(head + tail)?.kind).not.toBe("puzzle");
    }),
    { seed: 1, numRuns: 1000 },
  ));
