# libjvmlog, shared and static, with what a caller's build needs to find it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# This rises only if include/jvmlog.h changes so that a built caller would break.
set(JVMLOG_SOVERSION 1)

target_include_directories(jvmlog_library PRIVATE include)
target_compile_definitions(jvmlog_library PRIVATE JVMLOG_VERSION="${PROJECT_VERSION}")

# An archive would show every symbol of its members to the caller's linker. So the API and what it
# needs of the core are linked into one object, in which every other symbol is then made local.
add_executable(jvmlog_joined $<TARGET_OBJECTS:jvmlog_library>)
add_dependencies(jvmlog_joined jvmlog_core)
target_link_libraries(jvmlog_joined PRIVATE $<TARGET_FILE:jvmlog_core>)
set_target_properties(jvmlog_joined PROPERTIES SUFFIX .o LINK_DEPENDS $<TARGET_FILE:jvmlog_core>)
target_link_options(jvmlog_joined PRIVATE -r -nostdlib
                    $<$<C_COMPILER_ID:GNU>:-flinker-output=nolto-rel>
                    $<$<C_COMPILER_ID:Clang>:-fno-sanitize=all>)
set(object "${PROJECT_BINARY_DIR}/libjvmlog.o")
add_custom_command(
  OUTPUT "${object}"
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=jvmlog_* $<TARGET_FILE:jvmlog_joined>
          "${object}"
  DEPENDS jvmlog_joined
  VERBATIM)
# Two targets use the object, and only this one may make it.
add_custom_target(jvmlog_object DEPENDS "${object}")

foreach(kind shared static)
  string(TOUPPER ${kind} type)
  add_library(jvmlog_${kind} ${type} "${object}")
  add_dependencies(jvmlog_${kind} jvmlog_object)
  set_target_properties(jvmlog_${kind} PROPERTIES OUTPUT_NAME jvmlog LINKER_LANGUAGE C)
  target_include_directories(jvmlog_${kind} INTERFACE
                             "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                             "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_link_libraries(jvmlog_${kind} PRIVATE
                        "$<BUILD_INTERFACE:${JANSSON_LIBRARY}>" "$<INSTALL_INTERFACE:jansson>")
endforeach()
set_target_properties(jvmlog_shared PROPERTIES EXPORT_NAME jvmlog VERSION ${PROJECT_VERSION}
                      SOVERSION ${JVMLOG_SOVERSION})
set_target_properties(jvmlog_static PROPERTIES EXPORT_NAME static)

# OPTIONAL, so that a build of the program alone can be installed.
install(TARGETS jvmlog_shared jvmlog_static EXPORT jvmlog
        LIBRARY COMPONENT library NAMELINK_COMPONENT development OPTIONAL
        ARCHIVE COMPONENT development OPTIONAL)
install(FILES include/jvmlog.h TYPE INCLUDE COMPONENT development)

set(made "${PROJECT_BINARY_DIR}/packaging")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/jvmlog")
install(EXPORT jvmlog NAMESPACE jvmlog:: FILE jvmlog-config.cmake DESTINATION "${package}"
        COMPONENT development)
write_basic_package_version_file("${made}/jvmlog-config-version.cmake"
                                 COMPATIBILITY SameMajorVersion)
install(FILES "${made}/jvmlog-config-version.cmake" DESTINATION "${package}" COMPONENT development)

# The paths are relative, so that `--prefix` and the tarball work.
file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(packaging/jvmlog.pc.in "${made}/jvmlog.pc" @ONLY)
install(FILES "${made}/jvmlog.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig"
        COMPONENT development)
