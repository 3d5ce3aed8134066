# The job queue once more, by itself and under ThreadSanitizer.
add_executable(tst_jobs_tsan tst_jobs.cpp qthandovers.cpp ${PROJECT_SOURCE_DIR}/engine/base/parallel.cpp
    ${PROJECT_SOURCE_DIR}/engine/embedding/lanes.cpp)
taxoscope_target_defaults(tst_jobs_tsan)
set_target_properties(tst_jobs_tsan PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(tst_jobs_tsan PRIVATE Qt6::Test)
target_compile_options(tst_jobs_tsan PRIVATE -fsanitize=thread -g1)
set_source_files_properties(qthandovers.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)

target_link_options(tst_jobs_tsan PRIVATE -fsanitize=thread)

set(START _ZN11QThreadPool5startEP9QRunnablei)
set(DESTROY _ZN11QThreadPoolD1Ev)
set(INVOKE _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE)
foreach(call START DESTROY INVOKE)
    target_compile_definitions(tst_jobs_tsan PRIVATE ${call}="${${call}}")
    target_link_options(tst_jobs_tsan PRIVATE LINKER:--wrap=${${call}})
endforeach()

add_dependencies(tests tst_jobs_tsan)
add_test(NAME tst_jobs_tsan COMMAND tst_jobs_tsan)
set_tests_properties(tst_jobs_tsan PROPERTIES ENVIRONMENT TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/races.supp)
