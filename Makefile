.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: build wasm page serve lint lint-c lint-web test-c test-node test-browser test-fuzz fuzz clean

VERSION := $(shell sed -n 's/.*"version": "\(.*\)".*/\1/p' package.json)
C_FLAGS := -std=c11 -Wall -Wextra -Werror -Wshadow -Wvla -Ic/include -Ic -DWB_VERSION='"$(VERSION)"'
CFLAGS ?= -O3
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
BIN := node_modules/.bin

LIBRARY := $(wildcard c/core/*.c c/search/*.c c/formats/*.c c/practice/*.c)
C_FILES := $(shell find $(wildcard c tests) -name '*.[ch]')
C_TEST_SUPPORT := $(wildcard tests/c/support/*.c)
C_TESTS := $(patsubst tests/c/%.c,build/tests/%,$(wildcard tests/c/test_*.c))
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
WEB_FILES := $(shell find web -type f)

# $(call objects,KIND,SOURCES)
objects = $(patsubst %.c,build/$(1)/%.o,$(2))

# $(call compile,COMPILER AND FLAGS)
define compile
@mkdir -p $(@D)
$(1) $(C_FLAGS) -MMD -MP -c $< -o $@
endef

build: build/wallbreaker page
wasm: build/wallbreaker.wasm
page: dist/index.html

serve: page
	$(BIN)/vite preview web

clean:
	rm -rf build dist

# ---- The command ----

build/wallbreaker: $(call objects,native,$(LIBRARY) $(wildcard c/cli/*.c))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

build/native/%.o: %.c
	$(call compile,$(CC) $(CFLAGS))

# ---- WebAssembly and the page ----

# Every visitor downloads the module, so only the code that runs per cell is built for speed.
WASM_FEATURES := -msimd128 -mbulk-memory
WASM_OPTIMISE := -Oz
build/wasm/c/core/%.o build/wasm/c/formats/%.o: WASM_OPTIMISE := -O2
build/wasm/c/search/%.o: WASM_OPTIMISE := -O3

build/wallbreaker.wasm: $(call objects,wasm,$(LIBRARY) $(wildcard c/wasm/*.c))
	emcc -O3 $(WASM_FEATURES) --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH \
	    -sTOTAL_STACK=1MB -sINITIAL_MEMORY=2MB \
	    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 $^ -o $@

build/wasm/%.o: %.c
	$(call compile,emcc $(WASM_OPTIMISE) $(WASM_FEATURES))

dist/index.html: build/wallbreaker.wasm $(WEB_FILES)
	$(BIN)/vite build web

# ---- Lint ----

lint: lint-c lint-web
lint-c: $(C_FILES:%=build/lint/%.ok)

build/lint/%.h.ok: %.h .clang-format
	clang-format --dry-run --Werror $<
	@mkdir -p $(@D) && touch $@

build/lint/%.c.ok: %.c .clang-format .clang-tidy
	@mkdir -p $(@D) && $(CC) $(C_FLAGS) -Itests/c -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	clang-format --dry-run --Werror $<
	clang-tidy --quiet $< -- $(C_FLAGS) -Itests/c -fno-caret-diagnostics
	@touch $@

lint-web:
	$(BIN)/biome check --error-on-warnings
	$(BIN)/tsc -p web

# ---- Tests ----

build/sanitized/%.o: %.c
	$(call compile,$(CC) $(SANITIZE) -Itests/c)

build/tests/%: build/sanitized/tests/c/%.o $(call objects,sanitized,$(LIBRARY) $(C_TEST_SUPPORT))
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) $^ -lcmocka -lm -o $@

test-c: $(C_TESTS)
	@set -e; for test in $^; do $$test; done

# ONLY=text runs just the test files with that text in their path.
test-node: build/wallbreaker wasm
	$(BIN)/vitest run -c tests/vitest.config.ts $(ONLY)

test-browser: page
	$(BIN)/playwright test -c tests $(ONLY)

build/fuzzed/%.o: %.c
	$(call compile,clang $(SANITIZE) -fsanitize=fuzzer-no-link -Itests/c)

build/fuzz/%: build/fuzzed/tests/fuzz/%.o $(call objects,fuzzed,$(LIBRARY) $(C_TEST_SUPPORT))
	@mkdir -p $(@D)
	clang $(SANITIZE) -fsanitize=fuzzer $^ -lcmocka -lm -o $@

# $(call run_fuzzer,CORPUS,OPTIONS). A target NAME may bring NAME.dict and a folder NAME.seeds.
run_fuzzer = mkdir -p $(1) && $< $(2) -artifact_prefix=$<- \
    $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) $(1) $(wildcard tests/fuzz/$*.seeds)

test-fuzz: $(FUZZERS:%=brief-%)
brief-%: build/fuzz/%
	rm -rf $<.brief
	$(call run_fuzzer,$<.brief,-seed=1 -runs=20000 -max_total_time=20 -verbosity=0)

FUZZ_SECONDS ?= 600
fuzz: $(FUZZERS:%=long-%)
long-%: build/fuzz/%
	$(call run_fuzzer,$<.corpus,-max_total_time=$(FUZZ_SECONDS) -print_final_stats=1)

-include $(shell find build -name '*.d' 2>/dev/null)
