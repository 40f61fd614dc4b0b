WASM_INNER_LOOPS += rules/flood rules/replay
WASM_INNER_LOOPS += $(addprefix search/general/,labels label_search count_routes)
