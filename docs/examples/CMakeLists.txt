# The manual's examples as tests. Each wrong one must be caught and shrunk, and each right one must pass.
set(script ${CMAKE_CURRENT_SOURCE_DIR}/examples_test.sh)

foreach(example leetcode_python leetcode_cpp advent contest)
  add_test(NAME Example.${example} COMMAND ${script} ${example} $<TARGET_FILE:gridcheck_cli>)
endforeach()

# A project of the user's does not share our sanitizers, and so cannot link a library that was built with them.
if(GRIDCHECK_INSTALL AND GRIDCHECK_PROGRAM AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize|coverage")
  foreach(way packaged added_as_a_folder fetched)
    add_test(NAME Example.${way} COMMAND ${script} ${way} ${PROJECT_BINARY_DIR})
  endforeach()
  set_tests_properties(Example.fetched PROPERTIES COST 1000) # It builds gridcheck anew, so it should start first.
endif()

get_property(tests DIRECTORY PROPERTY TESTS)
cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_folder)
set_tests_properties(${tests} PROPERTIES TIMEOUT 1800
                     ENVIRONMENT_MODIFICATION "CXX=set:${CMAKE_CXX_COMPILER};PATH=path_list_append:${cmake_folder}")
