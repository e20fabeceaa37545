gridcheck_part(shrink HOT SOURCES bridge.cpp cut_bands.cpp descent.cpp explore.cpp relay.cpp shrinker.cpp
                                  simplify_cells.cpp)
