taxoscope_sources(sources)
add_library(widgets STATIC ${sources})
taxoscope_target_defaults(widgets)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_link_libraries(widgets PUBLIC engine Qt6::Widgets PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(widgets icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})
