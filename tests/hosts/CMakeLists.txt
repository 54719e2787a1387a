# A user's project for another platform: a program for each of SOURCES, with Carom built beside them.
cmake_minimum_required(VERSION 3.20)
project(hosts C CXX)

add_subdirectory(../.. carom)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 11)
foreach(source IN LISTS SOURCES)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE carom::carom m)
endforeach()
