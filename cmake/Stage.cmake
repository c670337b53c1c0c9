# Run by CPack on the staged files.

# The places in which Debian differs from `cmake --install`.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share "${CPACK_TEMPORARY_DIRECTORY}/Unspecified/usr/share")
  file(RENAME "${share}/doc/jvmlog/LICENSE" "${share}/doc/jvmlog/copyright")
  foreach(component library development)
    string(TOUPPER "CPACK_DEBIAN_${component}_PACKAGE_NAME" name)
    file(COPY "${share}/doc/jvmlog/copyright"
         DESTINATION "${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share/doc/${${name}}")
  endforeach()
  # Debian's zsh has site-functions only under /usr/local.
  if(EXISTS "${share}/zsh/site-functions")
    file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
  endif()
  execute_process(COMMAND gzip -9n "${share}/man/man1/jvmlog.1" COMMAND_ERROR_IS_FATAL ANY)
endif()

# Folders would otherwise follow the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
