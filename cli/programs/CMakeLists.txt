file(READ adapters/adapter.py python_adapter)
file(READ adapters/adapter.hpp cpp_adapter)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS adapters/adapter.py adapters/adapter.hpp)
configure_file(adapters/adapters.hpp.in adapters.hpp @ONLY)

add_library(gridcheck_programs STATIC answers.cpp cpp_entry.cpp descendants.cpp process.cpp program.cpp runners.cpp
                                      source.cpp spawn.cpp stand_in.cpp watch.cpp advice/advice.cpp
                                      advice/assumptions.cpp advice/first_contact.cpp advice/guesses.cpp
                                      ../terminal.cpp)
gridcheck_own_target(gridcheck_programs)
target_include_directories(gridcheck_programs PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(gridcheck_programs SYSTEM PRIVATE ${RE2_INCLUDE_DIRS})
target_link_libraries(gridcheck_programs PUBLIC gridcheck PRIVATE util) # Whoever links this chooses a form of RE2.

if(GRIDCHECK_BENCHMARKS)
  configure_file(bench.sh ${PROJECT_BINARY_DIR}/bench_programs @ONLY)
  add_custom_target(bench_programs DEPENDS gridcheck_cli)
endif()
