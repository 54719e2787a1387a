cmake_minimum_required(VERSION 3.20)
project(first C CXX)

find_package(carom 999 QUIET)
if(carom_FOUND)
    message(FATAL_ERROR "Carom ${carom_VERSION} was taken for a later release.")
endif()
find_package(carom 0.1 REQUIRED)

add_executable(shared first_bounce.cpp)
target_link_libraries(shared PRIVATE carom::carom)
add_executable(static first_bounce.c)
target_link_libraries(static PRIVATE carom::static)
