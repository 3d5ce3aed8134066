include(${PROJECT_SOURCE_DIR}/cmake/Libtorch.cmake)
taxoscope_sources(sources)

# The towers need libtorch alone, so they build on a GPU machine that has nothing else.
set(towerSources ${sources})
list(FILTER towerSources INCLUDE REGEX "^encoder/towers/")
add_library(towers STATIC ${towerSources})
taxoscope_target_defaults(towers)
target_link_libraries(towers PRIVATE libtorch)

list(REMOVE_ITEM sources ${towerSources})
add_library(engine STATIC ${sources})
taxoscope_target_defaults(engine)
set_target_properties(engine PROPERTIES AUTOMOC ON)
target_link_libraries(engine
    PUBLIC Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE Qt6::Sql towers libtorch DNNL::dnnl hwy::hwy sentencepiece CURL::libcurl SQLite3::SQLite3
            opencv_core opencv_imgproc opencv_imgcodecs opencv_videoio TIFF::TIFF PkgConfig::libexif PkgConfig::libheif
            PkgConfig::libraw_r PkgConfig::libturbojpeg PkgConfig::libxxhash PkgConfig::libsecret-1
            PkgConfig::libavformat PkgConfig::libavutil LibArchive::LibArchive pugixml::pugixml)

file(GLOB_RECURSE hierarchies CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/hierarchies/*.json)
qt_add_resources(engine hierarchies BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${hierarchies})
