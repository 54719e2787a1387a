cmake_minimum_required(VERSION 3.20)
project(first C CXX)

include(FetchContent)
FetchContent_Declare(carom GIT_REPOSITORY ${URL} GIT_TAG main)
FetchContent_MakeAvailable(carom)

add_executable(shared first_bounce.cpp)
target_link_libraries(shared PRIVATE carom::carom)
add_executable(static first_bounce.c)
target_link_libraries(static PRIVATE carom::static)
