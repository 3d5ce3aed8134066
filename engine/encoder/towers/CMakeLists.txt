# The towers need libtorch alone, so they build on a GPU machine that has nothing else.
include(../../../cmake/Libtorch.cmake)
taxoscope_sources(sources)
add_library(towers STATIC ${sources})
taxoscope_target_defaults(towers)
target_link_libraries(towers PRIVATE libtorch)
