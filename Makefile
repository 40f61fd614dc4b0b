# The commands are run, test, quick, build, bench, fuzz, install and clean. docs/shipping.md lists the
# smaller targets behind them, which install nothing.

.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 600
CFLAGS ?= -O3
WERROR ?= -Werror
# Other versions lay out a few lines differently, and have other checks.
CLANG_FORMAT ?= $(shell command -v clang-format-14 || echo clang-format)
CLANG_TIDY ?= $(shell command -v clang-tidy-14 || echo clang-tidy)

VERSION := $(shell sed -n 's/.*"version": "\(.*\)".*/\1/p' package.json)
C_FLAGS := -std=c11 -Wall -Wextra $(WERROR) -Wshadow -Wvla -Ic/include -Ic -DWB_VERSION='"$(VERSION)"'
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
BIN := node_modules/.bin
# Where .setup/node puts Node.js on a machine that has none new enough.
export PATH := $(CURDIR)/.setup/tools/node/bin:$(PATH)
# Make 4.3 and earlier look a plain command up in the PATH that they began with.
NODE := env node

LANGUAGES := web/src/languages
LIBRARY := $(filter-out c/hosts/%,$(sort $(shell find c -name '*.c')))
C_FILES := $(filter-out tests/programs/%,$(shell find c tests -name '*.[ch]'))
C_TEST_SUPPORT := $(wildcard tests/c/support/*.c)
C_TESTS := $(patsubst tests/c/%.c,%,$(wildcard tests/c/test_*.c))
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
WEB_FILES := $(shell find web -type f) package-lock.json

# $(call objects,KIND,SOURCES)
objects = $(patsubst %.c,build/$(1)/%.o,$(2))

# $(call compile,COMPILER AND FLAGS)
define compile
@mkdir -p $(@D)
@echo "compile $@"
@$(1) $(C_FLAGS) -MMD -MP -c $< -o $@
endef

# $(call link,COMPILER AND FLAGS,LIBRARIES).
define link
@mkdir -p $(@D)
@echo "link $@"
@$(1) $^ $(2) -o $@
endef

.DEFAULT_GOAL := build

# ---- Commands ----

.PHONY: build run package install test quick bench fuzz clean
PARALLEL := -j$(JOBS) $(if $(filter output-sync,$(.FEATURES)),--output-sync)

# Warnings stop the tests, but not a user whose compiler is newer than ours.
build:
	@.setup/install build
	@$(MAKE) $(PARALLEL) WERROR= build/wallbreaker page entry

run:
	@.setup/install build
	@$(MAKE) $(PARALLEL) WERROR= page
	@$(NODE) web/package/page.js

# npm runs this before it packs. Its own output is on stdout, so ours is not.
package:
	@.setup/install build >&2
	@$(MAKE) $(PARALLEL) WERROR= page entry >&2

install:
	@.setup/install command
	@$(MAKE) $(PARALLEL) WERROR= build/wallbreaker
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 build/wallbreaker "$(DESTDIR)$(PREFIX)/bin/wallbreaker"

# The Node tests are the longest job, so they start first and the others fill the gaps.
test:
	@.setup/install test
	@$(MAKE) $(PARALLEL) test-node test-c test-fuzz lint
	@$(MAKE) test-browser

quick:
	@.setup/install test
	@$(MAKE) $(PARALLEL) test-node-quick test-c-quick lint-web lint-python

bench:
	@.setup/install bench
	@$(MAKE) $(PARALLEL) build/wallbreaker build/bench/baseline page entry
	$(NODE) tests/bench/run.mjs
	$(NODE) tests/bench/features.mjs
	$(NODE) tests/bench/page.mjs
	$(NODE) tests/bench/storage.mjs
	$(NODE) tests/bench/check.mjs
	$(if $(JAVA_FOUND),$(NODE) tests/bench/java.mjs)
	$(NODE) tests/bench/first-wrong-step/run.mjs

fuzz:
	@.setup/install test
	@echo "Fuzzing for $(FUZZ_SECONDS) s a target, with logs in build/fuzz/"
	@$(MAKE) $(PARALLEL) $(FUZZERS:%=long-%)

clean:
	rm -rf build dist

# ---- Native programs ----

# Objects depend on this file for their flags.

build/native/%.o: %.c Makefile
	$(call compile,$(CC) $(CFLAGS))

build/bench/baseline: $(call objects,bench,$(wildcard tests/bench/*.c)) \
                      $(call objects,native,$(LIBRARY))
	$(call link,$(CC),-lm)

build/bench/%.o: %.c Makefile
	$(call compile,$(CC) -O2)

# ---- WebAssembly, the page and the JavaScript entry ----

.PHONY: wasm page entry serve always
wasm: build/wallbreaker.wasm
page: dist/wallbreaker.html build/server/server.js
entry: build/entry/wallbreaker.js

serve: page
	@$(NODE) web/package/page.js

# Every visitor downloads the module, so only the inner loops are built for speed. -Os would slow
# the searches by half, and unrolling adds to their size but not to their speed. Each folder's
# build.mk names its own inner loops.
WASM_FEATURES := -msimd128 -mbulk-memory
WASM_OPTIMISE := -Oz
include $(wildcard $(LANGUAGES)/*/build.mk c/*/build.mk c/hosts/*/build.mk)
$(WASM_INNER_LOOPS:%=build/wasm/c/%.o): WASM_OPTIMISE := -O2 -fno-unroll-loops

build/wasm/%.o: %.c Makefile
	$(call compile,emcc $(WASM_OPTIMISE) $(WASM_FEATURES))

# The sandbox's workers, and the large runtimes with theirs, which the page fetches on first use.
# Each language's build.mk adds its own to RUNTIMES.
pack = @mkdir -p $(@D) && echo "pack $@" && gzip -n <$< >$@

.PHONY: runtimes
runtimes: $(RUNTIMES)

build/runner/%.js: $(wildcard $(LANGUAGES)/*.ts $(LANGUAGES)/sandbox/*) web/runner.config.ts package-lock.json
	$(BIN)/vite build web --logLevel error --config web/runner.config.ts --mode $*

# Touched only when SITE_URL changes, which the link preview depends on.
build/site-url: always
	@mkdir -p $(@D) && echo "$$SITE_URL" | cmp -s - $@ || echo "$$SITE_URL" >$@

dist/wallbreaker.html: $(RUNTIMES) $(WEB_FILES) docs/screenshot.png build/site-url
	$(BIN)/vite build web --logLevel warn
	$(BIN)/vite build web --logLevel warn --mode single-file

build/entry/wallbreaker.js: build/wallbreaker.wasm $(WEB_FILES)
	$(BIN)/vite build web --logLevel warn --config web/entry.config.ts

build/server/server.js: web/package/server.js web/server.config.ts package-lock.json
	$(BIN)/vite build web --logLevel warn --config web/server.config.ts

# ---- Lint ----

.PHONY: lint lint-c lint-web lint-python lint-shell
lint: lint-c lint-web lint-python lint-shell
lint-c: $(C_FILES:%=build/lint/%.ok)

build/lint/%.h.ok: %.h .clang-format
	@$(CLANG_FORMAT) --dry-run --Werror $<
	@mkdir -p $(@D) && touch $@

build/lint/%.c.ok: %.c .clang-format .clang-tidy
	@mkdir -p $(@D)
	@echo "lint $<"
	@$(CC) $(C_FLAGS) -Itests/c -fsyntax-only -MMD -MP -MT $@ -MF $(@:.ok=.d) $<
	@$(CLANG_FORMAT) --dry-run --Werror $<
	@$(CLANG_TIDY) --quiet $< -- $(C_FLAGS) -Itests/c -fno-caret-diagnostics
	@touch $@

lint-web:
	$(BIN)/biome check --error-on-warnings
	$(BIN)/tsc -p web
	$(BIN)/tsc -p web/tsconfig.service-worker.json
	$(BIN)/knip --no-progress --treat-config-hints-as-errors

PYTHON_FILES = $(filter-out tests/programs/%,$(shell find web tests -name '*.py'))
lint-python:
	flake8 --max-line-length 100 $(PYTHON_FILES)
	mypy --strict --cache-dir build/mypy $(filter-out tests/%,$(PYTHON_FILES))

lint-shell:
	shellcheck .ci/run .setup/install .setup/node

# ---- Tests ----

.PHONY: test-c test-c-quick test-node test-node-quick test-browser test-fuzz
test-c: $(C_TESTS:%=check-%)
test-c-quick: $(patsubst %,check-%,$(filter-out test_hunt test_search,$(C_TESTS)))
test-fuzz: $(FUZZERS:%=brief-%)

# ONLY=text runs just the test files with that text in their path.
test-node: precompiled build/wallbreaker wasm entry page
	$(BIN)/vitest run -c tests/vitest.config.ts $(ONLY)

# Without the tests that start a language's runtime, hunt for a program's fault, or need the page.
test-node-quick: build/wallbreaker wasm entry generated
	$(BIN)/vitest run -c tests/vitest.config.ts --exclude 'tests/languages/{c,java,python}/*' \
	    --exclude '**/{hunt*,first-wrong-step,package}.test.ts'

test-browser: page wasm
	$(BIN)/playwright test -c tests $(ONLY)

check-%: build/tests/%
	$<

build/tests/%: build/sanitized/tests/c/%.o $(call objects,sanitized,$(LIBRARY) $(C_TEST_SUPPORT))
	$(call link,$(CC) $(SANITIZE),-lcmocka -lm)

build/sanitized/%.o: %.c Makefile
	$(call compile,$(CC) $(SANITIZE) -Itests/c)

# $(call run_fuzzer,CORPUS,OPTIONS). A target NAME may bring NAME.dict and a folder NAME.seeds.
run_fuzzer = mkdir -p $(1) && $< $(2) -artifact_prefix=$<- \
    $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) $(1) $(wildcard tests/fuzz/$*.seeds) \
    >$<.log 2>&1 && echo "$*: $$(grep ^Done $<.log)" || { tail -n 100 $<.log; exit 1; }

brief-%: build/fuzz/%
	@rm -rf $<.brief
	@$(call run_fuzzer,$<.brief,-seed=1 -runs=20000 -max_total_time=20)

long-%: build/fuzz/%
	@$(call run_fuzzer,$<.corpus,-max_total_time=$(FUZZ_SECONDS))

build/fuzz/%: build/fuzzed/tests/fuzz/%.o $(call objects,fuzzed,$(LIBRARY) $(C_TEST_SUPPORT))
	$(call link,clang $(SANITIZE) -fsanitize=fuzzer,-lcmocka -lm)

build/fuzzed/%.o: %.c Makefile
	$(call compile,clang $(SANITIZE) -fsanitize=fuzzer-no-link -Itests/c)

-include $(shell find build -name '*.d' 2>/dev/null)
