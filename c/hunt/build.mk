# A hunt runs the wrong searches some thousands of times.
WASM_INNER_LOOPS += mistakes/visited mistakes/wrong_search
