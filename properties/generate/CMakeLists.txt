gridcheck_part(generate HOT SOURCES edits.cpp enumeration.cpp fork.cpp generator.cpp judges.cpp palette.cpp planter.cpp
                                    relief.cpp schedule.cpp shapes.cpp space.cpp texture.cpp walk.cpp)
