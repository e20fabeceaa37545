target_sources(gridcheck PRIVATE cut_bands.cpp descent.cpp explore.cpp relay.cpp shrinker.cpp
               simplify_cells.cpp)
