# The wrappers are compiled with a student's program, in the page and by the command, which holds
# them as C strings.

WRAPPERS := arguments.h bits/stdc++.h call.c call.cpp call.js call.py Submission.java

build/generated/wrappers.inc: $(WRAPPERS:%=c/wrappers/%)
	@mkdir -p $(@D)
	@for name in $(WRAPPERS); do \
	    echo "{\"$$name\","; sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' c/wrappers/$$name; echo "},"; \
	done >$@

build/native/c/cli/source_folder.o build/lint/c/cli/source_folder.c.ok: build/generated/wrappers.inc

# A wrapper includes the solution, and hands it plain data.
WRAPPER_CHECKS := -bugprone-suspicious-include,-misc-definitions-in-headers,-misc-non-private-*

.PHONY: lint-wrappers
lint-wrappers:
	$(CLANG_FORMAT) --dry-run --Werror $(addprefix c/wrappers/,arguments.h call.c call.cpp)
	@mkdir -p build/lint
	@echo 'int f(char **rows, int count) { return rows[0][0] + count; }' >build/lint/solution.c
	@echo 'int f(std::vector<std::string> &rows) { return rows[0][0]; }' >build/lint/solution.cpp
	@for wrapper in call.c call.cpp; do \
	    $(CLANG_TIDY) --quiet --checks=$(WRAPPER_CHECKS) \
	        c/wrappers/$$wrapper -- -Wall -Wextra -Werror -fno-caret-diagnostics -Ibuild/lint \
	        -DWB_FUNCTION=f -DWB_SOURCE="\"solution.$${wrapper#*.}\"" || exit 1; \
	done
