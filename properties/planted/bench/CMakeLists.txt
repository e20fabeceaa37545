find_package(CLI11 CONFIG REQUIRED)

gridcheck_benchmark(bench_bugs SOURCES bugs_bench.cpp fuzzing.cpp score.cpp
                    LIBRARIES gridcheck_planted rapidcheck CLI11::CLI11)
target_compile_options(bench_bugs PRIVATE -O1) # The work is done in the library.
set_source_files_properties(fuzzing.cpp PROPERTIES COMPILE_DEFINITIONS
                            GRIDCHECK_PLANTED_FUZZER="${PROJECT_SOURCE_DIR}/build/sanitize/planted_fuzzer")
