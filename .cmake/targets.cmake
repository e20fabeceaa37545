# How each of gridcheck's own targets and test programs is built.

# Header-only, fmt leaves the installed archive with no dependency. Under sanitizers it would double the time to build.
set(GRIDCHECK_FMT fmt::fmt-header-only CACHE STRING "fmt::fmt is quicker to build with, but not for installing")

function(gridcheck_own_target target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${gridcheck_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${GRIDCHECK_FMT}>)
endfunction()

if(GRIDCHECK_TESTS)
  enable_testing()
  find_package(GTest CONFIG REQUIRED)
  include(GoogleTest)
  if(NOT TARGET rapidcheck) # Its package file fails when it is read twice.
    find_package(rapidcheck REQUIRED)
  endif()
endif()

set(GRIDCHECK_DATA_DIR "${PROJECT_SOURCE_DIR}/../shared/data"
    CACHE PATH "Published maps and answers. What needs them is skipped where they are absent.")

# gridcheck_test(NAME SOURCES file... [LIBRARIES target...]): one GoogleTest program, each test listed by ctest.
function(gridcheck_test name)
  if(NOT GRIDCHECK_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  gridcheck_own_target(${name})
  # Test bodies are quicker to run than to optimize.
  target_compile_options(${name} PRIVATE -O1)
  target_compile_definitions(${name} PRIVATE GRIDCHECK_DATA_DIR="${GRIDCHECK_DATA_DIR}")
  target_link_libraries(${name} PRIVATE gridcheck ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

if(GRIDCHECK_BENCHMARKS)
  add_custom_target(benchmarks)
endif()

# gridcheck_benchmark(NAME SOURCES file... [LIBRARIES target...]): the program that `./run bench` builds on request.
function(gridcheck_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
  gridcheck_own_target(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE gridcheck ${arg_LIBRARIES})
  add_dependencies(benchmarks ${name})
endfunction()
