WASM_INNER_LOOPS += rules/replay
