WASM_INNER_LOOPS += $(addprefix formats/,cells decode row)
