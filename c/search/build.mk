WASM_INNER_LOOPS += $(addprefix search/,path/astar \
    $(addprefix grid/,block_sweep board fewest_walls distance_field radix_sort search straighten sweep) \
    $(addprefix tour/,held_karp ordering) \
    $(addprefix stay/,beam corridors dominance holes lagrangian))
