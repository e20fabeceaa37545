find_package(hwy CONFIG REQUIRED)

target_sources(gridcheck PRIVATE catalogue.cpp textbook/textbook.cpp
               tiles/hills.cpp tiles/minimax.cpp tiles/packer.cpp tiles/tolls.cpp tiles/walls.cpp)
# Highway's headers alone: tiles/packer.cpp says why.
get_target_property(highway_headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(gridcheck SYSTEM PRIVATE ${highway_headers})

gridcheck_test(solvers_test SOURCES catalogue_test.cpp tiles/search_test.cpp tiles/tile_test.cpp)

if(GRIDCHECK_BENCHMARKS)
  add_subdirectory(bench)
endif()
