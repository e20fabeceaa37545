file(READ languages/adapter.py python_adapter)
file(READ languages/adapter.hpp cpp_adapter)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS languages/adapter.py languages/adapter.hpp)
configure_file(languages/adapters.hpp.in adapters.hpp @ONLY)

add_library(gridcheck_programs STATIC answer_reader.cpp descendants.cpp environment.cpp hints/assumptions.cpp
            hints/candidate_options.cpp hints/io_mismatch.cpp languages/find_cpp_function.cpp
            languages/source_file.cpp last_match.cpp folder_copy.cpp process.cpp program.cpp read_only_view.cpp
            runners.cpp spawn.cpp ../output.cpp)
gridcheck_own_target(gridcheck_programs)
target_include_directories(gridcheck_programs PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(gridcheck_programs SYSTEM PRIVATE ${RE2_INCLUDE_DIRS})
target_link_libraries(gridcheck_programs PUBLIC gridcheck PRIVATE util) # Whoever links this chooses a form of RE2.
