include(add_fuzzer.cmake)

# What every fuzzer links. The linker takes targets/user.cpp only if the program brings no targets of its own.
add_library(gridcheck_fuzz STATIC
            driver/campaign.cpp driver/commands.cpp driver/engine.cpp driver/entry.cpp driver/request.cpp
            mutate/mutator.cpp mutate/surgery.cpp targets/shrinking.cpp targets/solver_target.cpp targets/user.cpp)
add_library(gridcheck::fuzz ALIAS gridcheck_fuzz)
gridcheck_own_target(gridcheck_fuzz)
set_target_properties(gridcheck_fuzz PROPERTIES EXPORT_NAME fuzz POSITION_INDEPENDENT_CODE ON)
target_link_libraries(gridcheck_fuzz PUBLIC gridcheck)
if(NOT GRIDCHECK_INSTALL)
  set_target_properties(gridcheck_fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

add_library(gridcheck_own_fuzz_targets OBJECT EXCLUDE_FROM_ALL
            targets/own.cpp targets/readers.cpp targets/text_target.cpp)
gridcheck_own_target(gridcheck_own_fuzz_targets)
target_link_libraries(gridcheck_own_fuzz_targets PUBLIC gridcheck_fuzz)

# own_fuzzer(NAME LIBRARY PATTERN): compiles those sources of LIBRARY again whose paths match, this time to guide the
# engine. They take the place of their twins in the archive, and the harness around them stays as the tests have it.
function(own_fuzzer name library pattern)
  get_target_property(folder ${library} SOURCE_DIR)
  get_target_property(sources ${library} SOURCES)
  add_executable(${name} EXCLUDE_FROM_ALL)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    if(path MATCHES "${pattern}")
      target_sources(${name} PRIVATE ${source})
    endif()
  endforeach()
  gridcheck_own_target(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${name} SYSTEM PRIVATE ${highway_headers})
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer-no-link)
  target_link_libraries(${name} PRIVATE ${GRIDCHECK_FUZZ_ENGINE} ${ARGN} ${library})
endfunction()

set(GRIDCHECK_FUZZ_ENGINE "" CACHE STRING "What links libFuzzer into gridcheck's own fuzzers. Empty: there are none.")
if(GRIDCHECK_FUZZ_ENGINE)
  get_directory_property(highway_headers DIRECTORY ../solvers DEFINITION highway_headers)
  find_package(nlohmann_json REQUIRED)
  own_fuzzer(fuzzer gridcheck "^solvers/|^problems/text/|/case_file" gridcheck_own_fuzz_targets nlohmann_json::nlohmann_json)

  add_library(gridcheck_planted_fuzz_targets OBJECT EXCLUDE_FROM_ALL targets/planted.cpp)
  gridcheck_own_target(gridcheck_planted_fuzz_targets)
  target_link_libraries(gridcheck_planted_fuzz_targets PUBLIC gridcheck_fuzz)
  own_fuzzer(planted_fuzzer gridcheck_planted "." gridcheck_planted_fuzz_targets)
endif()

if(NOT GRIDCHECK_TESTS)
  return()
endif()

gridcheck_test(fuzz_test SOURCES fuzz_test.cpp LIBRARIES gridcheck_own_fuzz_targets)
target_compile_definitions(fuzz_test PRIVATE GRIDCHECK_CORPUS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/corpus")

function(fuzzer_test name)
  add_test(NAME Fuzzer.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzzer_test.sh ${name} ${PROJECT_BINARY_DIR})
  set_tests_properties(Fuzzer.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

if(GRIDCHECK_FUZZ_ENGINE)
  add_dependencies(fuzz_test fuzzer planted_fuzzer)
  fuzzer_test(AReadPastTheEndIsFoundShrunkAndReplayed)
  fuzzer_test(AHangIsShrunkAndSaved)
  fuzzer_test(TheCorpusIsKeptAndAWrongCallIsRefused)
endif()
if(GRIDCHECK_INSTALL AND GRIDCHECK_PROGRAM AND NOT CMAKE_CXX_FLAGS) # Such flags would be needed to link the package.
  fuzzer_test(TheManualsExampleFindsItsBugFromTheInstalledPackage)
endif()
