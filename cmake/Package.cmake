# What `cpack` builds: a .deb and a tarball.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
string(TOLOWER "${CPACK_SYSTEM_NAME}" CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_CONTACT "The jvmlog authors" CACHE STRING "The maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION
    "A filter that reads the garbage collection logs and other diagnostics of Java
virtual machines. It writes typed records as JSON Lines, MessagePack or CSV,
feeds log agents, and sums up a log on the terminal or in a web page.")
# Naming the only component spares install_manifest.txt, which `sudo cmake --install` leaves to root.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR}" jvmlog Unspecified /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see what dlopen loads. Debian 13 and Ubuntu 24.04 added the t64.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libarchive13t64 | libarchive13, zlib1g, libbz2-1.0, liblzma5, libzstd1, liblz4-1, tzdata")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS jq)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/Stage.cmake")
include(CPack)
