target_sources(gridcheck PRIVATE artifact.cpp encoding.cpp)
