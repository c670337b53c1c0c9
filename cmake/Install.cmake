# What `cmake --install` puts in place.
include(GNUInstallDirs)
set(JVMLOG_ZSH_DIR "${CMAKE_INSTALL_DATADIR}/zsh/site-functions" CACHE STRING
    "Where zsh's completion goes, under the prefix")
set(data "${CMAKE_INSTALL_DATADIR}/jvmlog")

install(TARGETS jvmlog)
install(FILES formats/jvmlog.schema.json formats/jvmlog.ecs-template.json DESTINATION "${data}")
install(FILES LICENSE README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")

file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" docs/* examples/*)
list(FILTER pages EXCLUDE REGEX "/\\.|/__pycache__/|(~|\\.orig|\\.rej)$")
foreach(page ${pages})
  get_filename_component(folder "${page}" DIRECTORY)
  file(READ "${page}" start LIMIT 2 HEX)
  set(type FILES)
  if(start STREQUAL "2321") # #!
    set(type PROGRAMS)
  endif()
  install(${type} "${page}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/${folder}")
endforeach()

# The manual links to the schemas in formats/.
set(made "${PROJECT_BINARY_DIR}/packaging")
file(MAKE_DIRECTORY "${made}")
file(RELATIVE_PATH schemas "${CMAKE_INSTALL_FULL_DOCDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/jvmlog")
file(CREATE_LINK "${schemas}" "${made}/formats" SYMBOLIC)
install(FILES "${made}/formats" DESTINATION "${CMAKE_INSTALL_DOCDIR}")

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "No man page or completions: set CMAKE_CROSSCOMPILING_EMULATOR to get them")
  return()
endif()

file(GLOB generator CONFIGURE_DEPENDS packaging/generate/*.c)
add_executable(jvmlog_generate ${generator})
target_link_libraries(jvmlog_generate PRIVATE jvmlog_program)
add_custom_target(jvmlog_generated)
# So that a build of the program alone, as by scripts/run, can be installed.
add_dependencies(jvmlog jvmlog_generated)

function(jvmlog_generate template name destination)
  add_custom_command(
    OUTPUT "${made}/${name}"
    COMMAND jvmlog_generate < "${template}" > "${made}/${name}"
    DEPENDS jvmlog_generate "${template}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
  target_sources(jvmlog_generated PRIVATE "${made}/${name}")
  install(FILES "${made}/${name}" DESTINATION "${destination}")
endfunction()

string(TIMESTAMP today "%Y-%m-%d" UTC)
configure_file(packaging/jvmlog.1.in "${made}/jvmlog.1.in" @ONLY)
jvmlog_generate("${made}/jvmlog.1.in" jvmlog.1 "${CMAKE_INSTALL_MANDIR}/man1")
jvmlog_generate(packaging/completion.bash.in jvmlog
                "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
jvmlog_generate(packaging/completion.zsh.in _jvmlog "${JVMLOG_ZSH_DIR}")
jvmlog_generate(packaging/completion.fish.in jvmlog.fish
                "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
