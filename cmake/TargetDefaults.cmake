function(taxoscope_target_defaults target)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
    target_include_directories(${target} PUBLIC ${root})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wnon-virtual-dtor)
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_FROM_ASCII QT_NO_KEYWORDS TAXOSCOPE_VERSION="${PROJECT_VERSION}")
endfunction()

# Every source below the calling folder, so that a new file needs no line here.
function(taxoscope_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()
