.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: test-c lint-c

VERSION := $(shell sed -n 's/.*"version": "\(.*\)".*/\1/p' package.json)
C_FLAGS := -std=c11 -Wall -Wextra -Werror -Wshadow -Wvla -Ic/include -Ic -DWB_VERSION='"$(VERSION)"'
CFLAGS ?= -O3
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

LIBRARY := $(wildcard c/core/*.c c/search/*.c c/formats/*.c c/practice/*.c)
CLI := $(wildcard c/cli/*.c)
C_TESTS := $(patsubst tests/c/%.c,build/tests/%,$(wildcard tests/c/test_*.c))
C_TEST_SUPPORT := $(wildcard tests/c/support/*.c)
C_FILES := $(shell find c tests -name '*.[ch]')

build/wallbreaker: $(patsubst %.c,build/native/%.o,$(LIBRARY) $(CLI))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

build/native/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

build/sanitized/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) -Itests/c $(SANITIZE) -MMD -MP -c $< -o $@

build/tests/%: build/sanitized/tests/c/%.o $(patsubst %.c,build/sanitized/%.o,$(LIBRARY) $(C_TEST_SUPPORT))
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) $^ -lcmocka -lm -o $@

test-c: $(C_TESTS)
	@set -e; for test in $^; do $$test; done

lint-c:
	clang-format --dry-run --Werror $(C_FILES)
	clang-tidy --quiet $(filter %.c,$(C_FILES)) -- $(C_FLAGS) -Itests/c

-include $(shell find build -name '*.d' 2>/dev/null)
