WASM_INNER_LOOPS += rules/flood rules/replay
WASM_INNER_LOOPS += $(addprefix search/,general/labels general/label_search general/count_routes \
    layers/framed layers/layers)

# The usual solutions of the problems that these rules come from, which `make bench` races.
build/bench/baseline: | build/bench/study
build/bench/study: build/bench/tests/bench/study/textbook.o
	$(call link,$(CC))
