import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { digest } from "../../web/plugins/policy.ts";
import { openCorridor, usesLazyPart } from "./support/corridor.ts";
import { test } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

async function visitUntilCached(page: Page, url: string) {
  await openCorridor(page, 4, url);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
}

/** Turns the site into another build, whose files all have other names. Returns those. */
async function deployNextBuild(folder: string) {
  const names = await readdir(join(folder, "assets"));
  const next = (name: string) => `next-${name}`;
  const renamed = (text: string) => names.reduce((t, name) => t.replaceAll(name, next(name)), text);
  const paths = ["index.html", ...names.map((name) => `assets/${name}`)];
  const files = {};
  for (const path of paths) {
    const file = join(folder, path);
    if (/\.(js|html)$/.test(path)) await writeFile(file, renamed(await readFile(file, "utf8")));
    files[renamed(path)] = digest(await readFile(file));
    await rename(file, join(folder, renamed(path)));
  }
  const worker = join(folder, "service-worker.js");
  const code = await readFile(worker, "utf8");
  await writeFile(worker, code.replace(/.*/, `const FILES = ${JSON.stringify(files)};`));
  return names.map(next);
}

/** Resolves to "installed", or to "redundant" if the new build was not taken. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => resolve(target.state);
      };
    });
    await registration.update();
    return registration.waiting?.state ?? found;
  });

const buildOf = (page: Page) =>
  page.evaluate(() => (document.querySelector("script[src]").src.includes("next-") ? 2 : 1));

test("after one visit all of the page works offline", async ({ page, context, site }) => {
  await visitUntilCached(page, site.url);
  site.stop();
  const later = await context.newPage();
  await openCorridor(later, 6, `${site.url}index.html?from=home`);
  await usesLazyPart(later);
});

test("an update leaves an open page its own files", async ({ page, context, site }) => {
  await visitUntilCached(page, site.url);
  await deployNextBuild(site.folder);
  expect(await update(page)).toBe("installed");
  await usesLazyPart(page);

  const fresh = await context.newPage();
  await openCorridor(fresh, 6, site.url);
  expect([await buildOf(page), await buildOf(fresh)]).toEqual([1, 2]);
  site.stop();
  await usesLazyPart(fresh);
});

test("the new build takes over once every tab is closed", async ({ page, site }) => {
  await visitUntilCached(page, site.url);
  await deployNextBuild(site.folder);
  expect(await update(page)).toBe("installed");
  await page.goto(new URL("/outside-the-site", site.url).href);
  const cachedBuilds = () => page.evaluate(async () => (await caches.keys()).length);
  await expect.poll(cachedBuilds, { timeout: 90_000 }).toBe(1);
  site.stop();
  await openCorridor(page, 6, site.url);
  expect(await buildOf(page)).toBe(2);
});

test("a build that is only half deployed is not cached", async ({ page, context, site }) => {
  await visitUntilCached(page, site.url);
  const names = await deployNextBuild(site.folder);
  const wasm = names.find((name) => name.endsWith(".wasm"));
  await rm(join(site.folder, "assets", wasm));
  expect(await update(page)).toBe("redundant");
  site.stop();
  const later = await context.newPage();
  await openCorridor(later, 6, site.url);
  expect(await buildOf(later)).toBe(1);
});

test("it works offline on a host that redirects index.html", async ({ page, context, site }) => {
  const [serveFile] = site.server.listeners("request");
  site.server.removeAllListeners("request").on("request", (request, response) => {
    if (request.url.endsWith("/index.html")) response.writeHead(308, { location: "./" }).end();
    else serveFile(request, response);
  });
  await visitUntilCached(page, site.url);
  site.stop();
  await openCorridor(await context.newPage(), 6, site.url);
});
