target_sources(gridcheck PRIVATE catalogue.cpp textbook/textbook.cpp)
