# Builds Carom with cargo, for FetchContent, add_subdirectory or `cmake --install`. See docs/install.md.
cmake_minimum_required(VERSION 3.20...3.31)

file(STRINGS Cargo.toml version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" CAROM_VERSION "${version_line}")
project(carom VERSION ${CAROM_VERSION} LANGUAGES C)

find_program(CAROM_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT CAROM_CARGO)
    message(FATAL_ERROR "Building Carom needs Rust's cargo: put it on PATH, or set CAROM_CARGO to it.")
endif()

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(CAROM_INSTALL "Install Carom's headers, libraries and package files" ${top_level})
set(CAROM_RUST_TARGET "" CACHE STRING "Rust's name for the platform to build for; empty to follow CMake's settings")
set(CAROM_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds; several build trees can share it")

include(cmake/carom-targets.cmake)
include(cmake/carom-cargo.cmake)

set(libraries "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${libraries}")
set(archives ${CAROM_STATIC_FILE} ${CAROM_IMPORT_FILE})
set(files ${CAROM_SHARED_FILE} ${archives})
list(TRANSFORM archives PREPEND "${libraries}/")
list(TRANSFORM CAROM_LOADED_FILE PREPEND "${libraries}/" OUTPUT_VARIABLE shared)
set(copies ${shared} ${archives})

# Cargo knows what is stale, so it always runs.
carom_build_commands(commands "${files}" "${copies}")
add_custom_target(carom_build ALL ${commands}
    BYPRODUCTS ${copies}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)

carom_add_targets("${PROJECT_SOURCE_DIR}/include" "${libraries}" "${libraries}" GLOBAL)
add_dependencies(carom::carom carom_build)
add_dependencies(carom::static carom_build)

# The same files as `cargo xtask install`.
if(CAROM_INSTALL)
    list(TRANSFORM CAROM_SYSTEM_LIBRARIES REPLACE "^([^-].*)" "-l\\1" OUTPUT_VARIABLE CAROM_SYSTEM_FLAGS)
    list(JOIN CAROM_SYSTEM_FLAGS " " CAROM_SYSTEM_FLAGS)
    foreach(file lib/pkgconfig/carom.pc lib/pkgconfig/carom-static.pc lib/cmake/carom/carom-config-version.cmake)
        cmake_path(GET file FILENAME name)
        cmake_path(GET file PARENT_PATH folder)
        configure_file(cmake/${name}.in package/${name} @ONLY)
        install(FILES "${PROJECT_BINARY_DIR}/package/${name}" DESTINATION ${folder})
    endforeach()
    install(FILES cmake/carom-config.cmake cmake/carom-targets.cmake DESTINATION lib/cmake/carom)
    install(FILES include/carom.h include/carom.hpp DESTINATION include)
    install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION share/doc/carom)
    install(FILES ${archives} DESTINATION lib)
    if(WIN32)
        install(PROGRAMS "${shared}" DESTINATION bin)
    elseif(shared)
        install(PROGRAMS "${shared}" DESTINATION lib)
    endif()
    if(NOT CAROM_LOADED_FILE STREQUAL CAROM_SHARED_FILE)
        file(CREATE_LINK ${CAROM_LOADED_FILE} "${libraries}/${CAROM_SHARED_FILE}" SYMBOLIC)
        install(FILES "${libraries}/${CAROM_SHARED_FILE}" DESTINATION lib)
    endif()
endif()
