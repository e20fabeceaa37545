# ctest looks for the case files each time that it runs, so a new one needs no build.
if(GRIDCHECK_TESTS)
  file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/regressions.cmake CONTENT "
    file(GLOB cases [==[${CMAKE_CURRENT_SOURCE_DIR}/*.json]==])
    foreach(case IN LISTS cases)
      get_filename_component(name \"\${case}\" NAME_WLE)
      add_test(\"Regression.\${name}\" [==[$<TARGET_FILE:gridcheck_cli>]==] replay \"\${case}\" --solver all)
    endforeach()\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/regressions.cmake)
endif()
