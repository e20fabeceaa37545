find_package(benchmark CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_path(LEMON_INCLUDE_DIR lemon/static_graph.h REQUIRED)
find_library(LEMON_LIBRARY lemon REQUIRED)

gridcheck_benchmark(bench_solvers HOT
                    SOURCES boost_peer.cpp corridors.cpp lemon_peer.cpp main.cpp measure.cpp patterns.cpp peers.cpp
                            stand_ins.cpp tables.cpp trials.cpp workloads.cpp
                    LIBRARIES benchmark::benchmark Boost::headers ${LEMON_LIBRARY})
target_compile_definitions(bench_solvers PRIVATE GRIDCHECK_DATA_DIR="${GRIDCHECK_DATA_DIR}")
target_include_directories(bench_solvers SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
# Each peer is compiled as its user would compile it, with nothing else to share the optimizer's budget.
set_source_files_properties(boost_peer.cpp lemon_peer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
