add_library(gridcheck_pictures STATIC board.cpp ink.cpp shades.cpp svg.cpp terminal.cpp)
gridcheck_own_target(gridcheck_pictures)
target_link_libraries(gridcheck_pictures PUBLIC gridcheck)

gridcheck_test(pictures_test SOURCES pictures_test.cpp LIBRARIES gridcheck_pictures)
