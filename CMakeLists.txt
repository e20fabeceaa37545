cmake_minimum_required(VERSION 3.25)
project(gridcheck VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Property-based verification of grid shortest-path solvers")

option(GRIDCHECK_PROGRAM "Build the gridcheck program" ${PROJECT_IS_TOP_LEVEL})
option(GRIDCHECK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GRIDCHECK_BENCHMARKS "Offer the benchmark targets" OFF)
option(GRIDCHECK_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
include(GNUInstallDirs)
include(.cmake/targets.cmake)

# One archive. Each folder adds its own part to it.
add_library(gridcheck STATIC)
add_library(gridcheck::gridcheck ALIAS gridcheck)
set_target_properties(gridcheck PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(gridcheck PUBLIC cxx_std_20)
target_include_directories(gridcheck PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gridcheck PRIVATE Threads::Threads)

add_subdirectory(problems)
add_subdirectory(solvers)
add_subdirectory(oracles)
add_subdirectory(properties)
add_subdirectory(fuzz)
if(GRIDCHECK_PROGRAM OR GRIDCHECK_TESTS)
  add_subdirectory(cli)
endif()
if(GRIDCHECK_TESTS)
  add_subdirectory(docs/examples)
  add_subdirectory(scripts)
endif()
if(GRIDCHECK_INSTALL)
  include(.cmake/package.cmake)
endif()
