file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(testsupport STATIC ${supportSources})
taxoscope_target_defaults(testsupport)
target_link_libraries(testsupport PUBLIC app Qt6::Test Qt6::Network PRIVATE SQLite3::SQLite3)
target_compile_definitions(testsupport PRIVATE
    TAXOSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TAXOSCOPE_PROGRAM="$<TARGET_FILE:taxoscope>")

# Away from the developer's keyring and LLM servers.
set(isolation "DBUS_SESSION_BUS_ADDRESS=disabled:;TAXOSCOPE_LLM_SERVERS= ")

add_custom_target(tests)
file(GLOB_RECURSE testSources CONFIGURE_DEPENDS tst_*.cpp bench_*.cpp screenshots.cpp)
foreach(source ${testSources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    taxoscope_target_defaults(${name})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE testsupport)
    add_dependencies(${name} taxoscope)
    add_dependencies(tests ${name})

    if(NOT name MATCHES "^tst_")
        continue()
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # A first run downloads the model and encodes a thousand photos, for which QtTest's five minutes are too few.
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=3000000;QTEST_DISABLE_STACK_DUMP=1;${isolation}" TIMEOUT 3600)
endforeach()

target_link_libraries(tst_projection PRIVATE libtorch towers hwy::hwy)
target_link_libraries(tst_photodecoder PRIVATE TIFF::TIFF)
target_link_libraries(tst_answers PRIVATE opencv_imgcodecs opencv_imgproc opencv_videoio)
target_link_libraries(tst_embedder PRIVATE SQLite3::SQLite3)

# The kernels that this CPU would not choose: ours for plain AVX2, and oneDNN's.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
    foreach(isa AVX2 SSE41)
        add_test(NAME tst_projection_${isa} COMMAND tst_projection)
        add_test(NAME tst_encoder_${isa} COMMAND tst_encoder "matchesTheReference:siglip int8")
        set_tests_properties(tst_projection_${isa} tst_encoder_${isa} PROPERTIES ENVIRONMENT ONEDNN_MAX_CPU_ISA=${isa})
    endforeach()
endif()

if(NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    add_subdirectory(jobs)
endif()
add_subdirectory(gpu)
add_dependencies(tests check_towers)
add_test(NAME check_towers COMMAND check_towers cpu)

# Compiled here for the warnings and clang-tidy; scripts/fuzz.py builds it with libFuzzer.
add_library(fuzz_formats OBJECT fuzz/fuzz_formats.cpp)
taxoscope_target_defaults(fuzz_formats)
target_link_libraries(fuzz_formats PRIVATE engine)
add_dependencies(tests fuzz_formats)
