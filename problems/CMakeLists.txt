target_sources(gridcheck PRIVATE catalogue.cpp grid.cpp rules.cpp wording.cpp)

add_subdirectory(text)

gridcheck_test(problems_test SOURCES problems_test.cpp)
