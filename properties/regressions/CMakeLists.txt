# Each case file here once made a broken solver fail. ctest replays them on all of ours. It looks for them each time that
# it runs, so a new one needs no build.
if(GRIDCHECK_TESTS)
  file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/regressions.cmake CONTENT "
    file(GLOB cases [==[${CMAKE_CURRENT_SOURCE_DIR}/*.json]==])
    foreach(case IN LISTS cases)
      get_filename_component(name \"\${case}\" NAME_WLE)
      add_test(\"Regression.\${name}\" [==[$<TARGET_FILE:gridcheck_cli>]==] replay \"\${case}\" --solver all)
      set_tests_properties(\"Regression.\${name}\" PROPERTIES ENVIRONMENT ${filled_heap})
    endforeach()\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/regressions.cmake)
endif()
