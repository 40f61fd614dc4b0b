WASM_INNER_LOOPS += rules/flood rules/replay
