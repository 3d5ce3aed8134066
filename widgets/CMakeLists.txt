taxoscope_sources(sources)
add_library(widgets STATIC ${sources})
taxoscope_target_defaults(widgets)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_link_libraries(widgets PUBLIC engine Qt6::Widgets PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(widgets icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(widgets manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})
