WASM_INNER_LOOPS += core/puzzle
