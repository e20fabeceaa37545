gridcheck_part(text HOT SOURCES alphabet.cpp decoder.cpp file.cpp format.cpp grid_builder.cpp lines.cpp list.cpp map.cpp
                                number.cpp reading.cpp title.cpp tokenizer.cpp write.cpp)

gridcheck_test(text_test SOURCES reading_test.cpp write_test.cpp)
if(TARGET text_test)
  target_compile_definitions(text_test PRIVATE GRIDCHECK_FORMATS_PAGE="${PROJECT_SOURCE_DIR}/docs/formats.md")
endif()
