add_subdirectory(encoder/towers)

taxoscope_sources(sources)
list(FILTER sources EXCLUDE REGEX "^encoder/towers/")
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

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(engine translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})
