find_package(CLI11 CONFIG REQUIRED)

add_executable(bench_bugs EXCLUDE_FROM_ALL bugs_bench.cpp fuzzing.cpp score.cpp)
gridcheck_own_target(bench_bugs)
set_target_properties(bench_bugs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(bench_bugs PRIVATE -O1)
target_link_libraries(bench_bugs PRIVATE gridcheck_planted rapidcheck CLI11::CLI11)
set_source_files_properties(fuzzing.cpp PROPERTIES COMPILE_DEFINITIONS
                            GRIDCHECK_PLANTED_FUZZER="${PROJECT_SOURCE_DIR}/build/sanitize/planted_fuzzer")
