# For find_package(carom). Every path is found from this file's own, so the prefix can be moved.

if(NOT TARGET carom::carom)
    include("${CMAKE_CURRENT_LIST_DIR}/carom-targets.cmake")
    # With links resolved first, since /lib is often one to /usr/lib.
    get_filename_component(_carom_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
    get_filename_component(_carom_prefix "${_carom_prefix}/../../.." ABSOLUTE)
    if(WIN32)
        carom_add_targets("${_carom_prefix}/include" "${_carom_prefix}/lib" "${_carom_prefix}/bin")
    else()
        carom_add_targets("${_carom_prefix}/include" "${_carom_prefix}/lib" "${_carom_prefix}/lib")
    endif()
    unset(_carom_prefix)
endif()
