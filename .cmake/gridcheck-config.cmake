# Read by find_package(gridcheck). Gives the library as gridcheck::gridcheck, and the program as gridcheck::cli.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/gridcheck-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_fuzzer.cmake")
