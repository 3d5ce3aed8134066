# A project of its own too, for a GPU machine that has libtorch and nothing else.
cmake_minimum_required(VERSION 3.28)
if(NOT TARGET towers)
    project(TaxoscopeTowers VERSION 0 LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 23)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    include(../../cmake/TargetDefaults.cmake)
    add_subdirectory(../../engine/encoder/towers towers)
endif()

add_executable(check_towers check_towers.cpp)
taxoscope_target_defaults(check_towers)
target_link_libraries(check_towers PRIVATE towers libtorch)
