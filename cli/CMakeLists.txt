add_subdirectory(pictures)
