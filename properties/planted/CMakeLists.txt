add_library(gridcheck_planted STATIC EXCLUDE_FROM_ALL
            bit_rows.cpp bugs.cpp contractions.cpp flood_orders.cpp heap_searches.cpp lower_bounds.cpp misreadings.cpp
            other_searches.cpp prunings.cpp queue_searches.cpp right_solvers.cpp shortcuts.cpp)
gridcheck_own_target(gridcheck_planted HOT)
target_link_libraries(gridcheck_planted PUBLIC gridcheck)

if(GRIDCHECK_BENCHMARKS)
  add_subdirectory(bench)
endif()
