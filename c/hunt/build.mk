# A hunt runs the wrong searches some thousands of times.
WASM_INNER_LOOPS += mistakes/visited mistakes/wrong_search

# For the operations of web/src/solver/practice.ts.
build/parts/lessons.wasm: build/wasm/c/wasm/hunt_mistakes.o build/wasm/c/wasm/hunt_reply.o
