WASM_INNER_LOOPS += $(addprefix formats/,cells scan/decode scan/row locate/repeats)
