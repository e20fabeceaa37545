find_package(Boost CONFIG REQUIRED)

gridcheck_part(oracles HOT SOURCES brute_force.cpp dijkstra.cpp flood_fill.cpp oracles.cpp LIBRARIES Boost::headers)

gridcheck_test(oracles_test SOURCES oracles_test.cpp)
