find_package(Boost CONFIG REQUIRED)

gridcheck_part(oracles HOT SOURCES brute_force.cpp catalogue.cpp consensus.cpp dijkstra.cpp flood_fill.cpp LIBRARIES
               Boost::headers)

gridcheck_test(oracles_test SOURCES oracles_test.cpp)
