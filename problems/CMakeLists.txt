gridcheck_part(problems HOT SOURCES catalogue.cpp grid.cpp rules.cpp wording.cpp)
gridcheck_part(fmt_copy SOURCES fmt.cpp)

add_subdirectory(text)

gridcheck_test(problems_test SOURCES problems_test.cpp)
