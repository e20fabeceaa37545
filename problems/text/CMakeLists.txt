target_sources(gridcheck PRIVATE format.cpp write.cpp)
