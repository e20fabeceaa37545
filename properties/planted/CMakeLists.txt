add_library(gridcheck_planted STATIC EXCLUDE_FROM_ALL
            bit_rows.cpp bugs.cpp heap_searches.cpp misreadings.cpp other_searches.cpp queue_searches.cpp
            right_solvers.cpp)
gridcheck_own_target(gridcheck_planted)
target_link_libraries(gridcheck_planted PUBLIC gridcheck)

if(GRIDCHECK_BENCHMARKS)
  add_subdirectory(bench)
endif()
