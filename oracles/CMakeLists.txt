find_package(Boost CONFIG REQUIRED)

target_sources(gridcheck PRIVATE brute_force.cpp dijkstra.cpp flood_fill.cpp oracles.cpp)
target_link_libraries(gridcheck PRIVATE $<BUILD_INTERFACE:Boost::headers>)

gridcheck_test(oracles_test SOURCES oracles_test.cpp)
