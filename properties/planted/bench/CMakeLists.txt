find_package(CLI11 CONFIG REQUIRED)

gridcheck_benchmark(bench_bugs SOURCES bugs_bench.cpp fuzzing.cpp score.cpp
                    LIBRARIES gridcheck_planted rapidcheck CLI11::CLI11)
target_compile_definitions(bench_bugs PRIVATE
                           GRIDCHECK_PLANTED_FUZZER="${PROJECT_SOURCE_DIR}/build/sanitize/planted_fuzzer")
