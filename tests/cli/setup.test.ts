/** .setup/install on pretended machines, whose PATH holds only stand-ins that log their calls. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";

const USUAL = { dirname: "echo .setup", grep: "exit 1", cc: "", node: "", npm: "", id: "echo 0" };
const APT = {
  "apt-get": "",
  "apt-cache": "",
  env: 'echo "ran env $*"',
  sudo: 'echo "ran sudo $*"',
};

function install(goal: string, programs: Record<string, string>, env = {}) {
  const PATH = mkdtempSync(join(tmpdir(), "wallbreaker-setup-"));
  for (const [name, script] of Object.entries({ ...USUAL, ...programs })) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const run = spawnSync(".setup/install", [goal], { env: { PATH, ...env }, encoding: "utf8" });
  rmSync(PATH, { recursive: true });
  return { status: run.status, output: run.stdout + run.stderr };
}

test("a machine that has it all installs nothing", () => {
  expect(install("build", { ...APT, emcc: "" })).toEqual({ status: 0, output: "" });
  expect(install("command", APT)).toEqual({ status: 0, output: "" });
});

test.each([
  ["0", "env"],
  ["1000", "sudo"],
])("user %s gets what is missing through %s, and no test tool", (user, runner) => {
  const { output } = install("build", { ...APT, id: `echo ${user}` });
  expect(output).toMatch(new RegExp(`ran ${runner} .*apt-get .* install .*s emscripten\n`));
});

test("the tests get their linters, libraries and font", () => {
  const { output } = install("test", APT);
  for (const name of ["clang-tidy", "libclang-rt-dev", "python3", "fonts-noto-cjk"]) {
    expect(output).toContain(name);
  }
});

test.each([
  ["without apt-get", {}, {}],
  ["without sudo", { "apt-get": "", id: "echo 1000" }, {}],
  ["when told to leave apt-get alone", APT, { WB_NO_APT: "1" }],
])("%s it names what is missing", (_, programs, env) => {
  const { status, output } = install("build", programs, env);
  expect(status).toBe(1);
  expect(output).toContain("Emscripten 3.1.6 or later");
  expect(output).not.toContain("ran ");
});

test("an old Node.js is refused before anything is installed", () => {
  const { status, output } = install("build", { ...APT, node: '[ "$1" = -v ] && echo v18.19.0' });
  expect(status).toBe(1);
  expect(output).toMatch(/^Wallbreaker builds with Node.js 20.19.*v18.19.0/);
});
