# What CMake asks of cargo for the platforms that cannot be built here. Run it with `cmake -P`.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/carom-cargo.cmake")

set(CAROM_CARGO cargo)
set(CAROM_TARGET_DIR out)

# With each NAME=VALUE after `pattern` set, the commands match it. A `+` in a value parts the items of a list.
function(expect pattern)
    foreach(setting IN LISTS ARGN)
        string(REGEX MATCH "^([^=]+)=(.*)" _ "${setting}")
        string(REPLACE + ";" ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endforeach()
    carom_build_commands(commands file copy)
    list(JOIN commands " " commands)
    if(NOT commands MATCHES "${pattern}")
        message(SEND_ERROR "With ${ARGN} the commands do not match `${pattern}`:\n${commands}")
    endif()
endfunction()

expect("--target-dir out COMMAND .* out/release/file copy$")
expect("--target x86_64-apple-darwin COMMAND .* out/x86_64-apple-darwin/release/file copy$"
       APPLE=1 CMAKE_OSX_ARCHITECTURES=x86_64)
expect("lipo -create out/aarch64-apple-darwin/release/file out/x86_64-apple-darwin/release/file .*universal copy$"
       APPLE=1 CMAKE_OSX_ARCHITECTURES=arm64+x86_64)
expect("MACOSX_DEPLOYMENT_TARGET=12.0 cargo" APPLE=1 CMAKE_OSX_DEPLOYMENT_TARGET=12.0)
expect("--target aarch64-apple-ios COMMAND" APPLE=1 CMAKE_CROSSCOMPILING=1 CMAKE_SYSTEM_NAME=iOS)
expect("--target aarch64-apple-ios-sim COMMAND"
       APPLE=1 CMAKE_CROSSCOMPILING=1 CMAKE_SYSTEM_NAME=iOS CMAKE_OSX_SYSROOT=iphonesimulator)
expect("--target aarch64-pc-windows-msvc COMMAND" MSVC=1 CMAKE_C_COMPILER_ARCHITECTURE_ID=ARM64)
expect("--target armv7-linux-androideabi -- -Clinker=clang -Clink-arg=--target=armv7-none-linux-androideabi23 .*=ndk "
       ANDROID=1 CMAKE_CROSSCOMPILING=1 CMAKE_SYSTEM_PROCESSOR=armv7-a CMAKE_C_COMPILER=clang CMAKE_C_COMPILER_ID=Clang
       CMAKE_C_COMPILER_TARGET=armv7-none-linux-androideabi23 CMAKE_SYSROOT=ndk)
expect("--target aarch64-linux-android " ANDROID=1 CMAKE_CROSSCOMPILING=1 CMAKE_SYSTEM_PROCESSOR=aarch64)
expect("--target riscv64gc-unknown-linux-gnu -- -Clinker=gcc "
       CMAKE_CROSSCOMPILING=1 CMAKE_C_COMPILER=gcc CAROM_RUST_TARGET=riscv64gc-unknown-linux-gnu)
