# The library's files on each platform, and the targets that stand for them, in a build tree or installed.
#
#   CAROM_SHARED_FILE       the shared library, as cargo names it; the web has none
#   CAROM_LOADED_FILE       the name by which a program asks for it
#   CAROM_IMPORT_FILE       what a program links in its place, on Windows
#   CAROM_STATIC_FILE       the static library
#   CAROM_SYSTEM_LIBRARIES  what Rust's standard library needs with the static one

set(CAROM_SHARED_FILE libcarom.so)
set(CAROM_LOADED_FILE libcarom.so)
set(CAROM_IMPORT_FILE "")
set(CAROM_STATIC_FILE libcarom.a)
if(WIN32)
    set(CAROM_SHARED_FILE carom.dll)
    set(CAROM_LOADED_FILE carom.dll)
    set(CAROM_IMPORT_FILE carom.dll.lib)
    set(CAROM_STATIC_FILE carom.lib)
    set(CAROM_SYSTEM_LIBRARIES kernel32 ntdll userenv ws2_32 dbghelp)
elseif(APPLE)
    set(CAROM_SHARED_FILE libcarom.dylib)
    set(CAROM_LOADED_FILE libcarom.dylib)
    set(CAROM_SYSTEM_LIBRARIES m)
elseif(EMSCRIPTEN)
    set(CAROM_SHARED_FILE "")
    set(CAROM_LOADED_FILE "")
    set(CAROM_SYSTEM_LIBRARIES -fwasm-exceptions -msimd128)
elseif(ANDROID)
    set(CAROM_SYSTEM_LIBRARIES dl log m)
else()
    set(CAROM_LOADED_FILE libcarom.so.1)
    set(CAROM_SYSTEM_LIBRARIES util rt pthread m dl)
endif()

# Makes carom::static, and carom::carom, which is the shared library where there is one. Further arguments go to
# add_library.
function(carom_add_targets headers archives loaded)
    add_library(carom::static STATIC IMPORTED ${ARGN})
    set_target_properties(carom::static PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${headers}"
        INTERFACE_LINK_LIBRARIES "${CAROM_SYSTEM_LIBRARIES}"
        IMPORTED_LOCATION "${archives}/${CAROM_STATIC_FILE}")
    if(EMSCRIPTEN)
        # All of a program's C++ must throw in one way.
        set_target_properties(carom::static PROPERTIES INTERFACE_COMPILE_OPTIONS -fwasm-exceptions)
        add_library(carom::carom INTERFACE IMPORTED ${ARGN})
        set_target_properties(carom::carom PROPERTIES INTERFACE_LINK_LIBRARIES carom::static)
        return()
    endif()

    add_library(carom::carom SHARED IMPORTED ${ARGN})
    set_target_properties(carom::carom PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${headers}"
        IMPORTED_LOCATION "${loaded}/${CAROM_LOADED_FILE}")
    if(WIN32)
        set_target_properties(carom::carom PROPERTIES IMPORTED_IMPLIB "${archives}/${CAROM_IMPORT_FILE}")
    elseif(APPLE)
        set_target_properties(carom::carom PROPERTIES IMPORTED_SONAME "@rpath/${CAROM_LOADED_FILE}")
    else()
        set_target_properties(carom::carom PROPERTIES IMPORTED_SONAME "${CAROM_LOADED_FILE}")
    endif()
endfunction()
