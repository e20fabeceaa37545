find_package(nlohmann_json REQUIRED)

add_subdirectory(generate)
add_subdirectory(shrink)
add_subdirectory(check)
add_subdirectory(planted)
add_subdirectory(laws)
add_subdirectory(regressions)

gridcheck_test(harness_test
               SOURCES check/check_test.cpp generate/generator_test.cpp planted/planted_test.cpp
                       shrink/shrinker_test.cpp
               LIBRARIES gridcheck_planted)
