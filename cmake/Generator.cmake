# Read by CPack for each generator.

# The tarball has every component. Naming them spares install_manifest.txt, which
# `sudo cmake --install` leaves to root.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
  set(CPACK_INSTALL_CMAKE_PROJECTS "")
  foreach(component ${CPACK_COMPONENTS_ALL})
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build}" jvmlog ${component} /)
  endforeach()
endif()
