find_package(nlohmann_json REQUIRED)

target_sources(gridcheck PRIVATE library.cpp)
target_link_libraries(gridcheck PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

add_subdirectory(generate)
add_subdirectory(shrink)
add_subdirectory(check)
add_subdirectory(artifacts)
add_subdirectory(planted)
add_subdirectory(laws)
add_subdirectory(regressions)
