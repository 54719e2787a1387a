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
set(CAROM_RUST_TARGET "" CACHE STRING "Rust's name for the platform to build for; empty for this machine")
set(CAROM_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds; several build trees can share it")
if(CMAKE_CROSSCOMPILING AND NOT CAROM_RUST_TARGET)
    message(FATAL_ERROR "To cross-compile Carom, set CAROM_RUST_TARGET, such as aarch64-linux-android.")
endif()

include(cmake/carom-targets.cmake)

# The library is optimised in every configuration, since a game cannot be played on an unoptimised one.
set(build "${CAROM_CARGO}" build --release --locked --lib --target-dir "${CAROM_TARGET_DIR}")
set(built "${CAROM_TARGET_DIR}/release")
if(CAROM_RUST_TARGET)
    list(APPEND build --target "${CAROM_RUST_TARGET}")
    set(built "${CAROM_TARGET_DIR}/${CAROM_RUST_TARGET}/release")
endif()

set(libraries "${PROJECT_BINARY_DIR}/lib")
set(shared "${libraries}/${CAROM_LOADED_FILE}")
set(archives ${CAROM_STATIC_FILE} ${CAROM_IMPORT_FILE})
list(TRANSFORM archives PREPEND "${built}/" OUTPUT_VARIABLE built_archives)
list(TRANSFORM archives PREPEND "${libraries}/")
file(MAKE_DIRECTORY "${libraries}")

# Cargo knows what is stale, so it always runs; the copies keep an unchanged library from being linked again.
add_custom_target(carom_build ALL
    COMMAND ${build}
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${CAROM_SHARED_FILE}" "${shared}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${built_archives} "${libraries}"
    BYPRODUCTS "${shared}" ${archives}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)

carom_add_targets("${PROJECT_SOURCE_DIR}/include" "${libraries}" "${libraries}" GLOBAL)
add_dependencies(carom::carom carom_build)
add_dependencies(carom::static carom_build)

# The same files as `cargo xtask install`.
if(CAROM_INSTALL)
    list(TRANSFORM CAROM_SYSTEM_LIBRARIES PREPEND "-l" OUTPUT_VARIABLE CAROM_SYSTEM_FLAGS)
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
    else()
        install(PROGRAMS "${shared}" DESTINATION lib)
    endif()
    if(NOT CAROM_LOADED_FILE STREQUAL CAROM_SHARED_FILE)
        file(CREATE_LINK ${CAROM_LOADED_FILE} "${libraries}/${CAROM_SHARED_FILE}" SYMBOLIC)
        install(FILES "${libraries}/${CAROM_SHARED_FILE}" DESTINATION lib)
    endif()
endif()
