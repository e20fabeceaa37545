find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(pictures)
add_subdirectory(programs)

add_executable(gridcheck_cli
               arguments.cpp help.cpp json.cpp known_solvers.cpp lineup.cpp main.cpp option_values.cpp results.cpp
               commands/check.cpp commands/gen.cpp commands/list.cpp commands/replay.cpp
               commands/shrink.cpp commands/solve.cpp)
gridcheck_own_target(gridcheck_cli)
add_executable(gridcheck::cli ALIAS gridcheck_cli)
set_target_properties(gridcheck_cli PROPERTIES OUTPUT_NAME gridcheck EXPORT_NAME cli
                                               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS GRIDCHECK_VERSION="${PROJECT_VERSION}"
                                                     COMPILE_OPTIONS -O1) # CLI11 is slow to optimize.
target_link_libraries(gridcheck_cli PRIVATE gridcheck gridcheck_pictures gridcheck_planted gridcheck_programs
                                            CLI11::CLI11 nlohmann_json::nlohmann_json)

gridcheck_test(cli_test SOURCES commands/commands_test.cpp programs/programs_test.cpp
               LIBRARIES gridcheck_programs nlohmann_json::nlohmann_json)
if(GRIDCHECK_TESTS)
  add_dependencies(cli_test gridcheck_cli)
  target_compile_definitions(cli_test PRIVATE GRIDCHECK_PROGRAM_DIR="$<TARGET_FILE_DIR:gridcheck_cli>")
endif()
