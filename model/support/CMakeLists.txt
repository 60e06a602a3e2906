add_library(termfield_support STATIC
    adjacency.cpp
    parallel.cpp
    symbol_table.cpp
)
target_link_libraries(termfield_support PUBLIC Threads::Threads PRIVATE tsl::robin_map)
