gridcheck_part(check SOURCES child.cpp conclusion.cpp crash_note.cpp crew.cpp exhaustive.cpp interrupt.cpp isolation.cpp
                             outcome.cpp own_subjects.cpp pace.cpp panel.cpp pursuit.cpp report.cpp run_check.cpp
                             scratch_folder.cpp search.cpp signal_handlers.cpp subject.cpp trial.cpp case_store.cpp
                             ../library.cpp ../artifacts/artifact.cpp ../artifacts/encoding.cpp)
gridcheck_part(case_file SOURCES case_file.cpp LIBRARIES nlohmann_json::nlohmann_json)

if(GRIDCHECK_BENCHMARKS)
  gridcheck_benchmark(bench_harness SOURCES harness_bench.cpp)
endif()
