find_package(FLEX 2.6 REQUIRED)
find_package(BISON 3.6 REQUIRED)

set(GENERATED "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${GENERATED}")
file(GLOB shared_fragments CONFIGURE_DEPENDS grammar/common/*.[ly] grammar/hotspot/*.[ly])

# Adds grammar/NAME to the library: NAME.l, NAME.y, their fragments and the C beside them.
function(jvmlog_dialect name)
  set(folder "${PROJECT_SOURCE_DIR}/grammar/${name}")
  set(stem "${GENERATED}/${name}")
  set(splice -P "${PROJECT_SOURCE_DIR}/cmake/Splice.cmake")
  file(GLOB fragments CONFIGURE_DEPENDS "${folder}/*.[ly]")
  file(GLOB assembler CONFIGURE_DEPENDS "${folder}/*.c")
  add_custom_command(
    OUTPUT "${stem}.parser.c" "${stem}.parser.h" "${stem}.scanner.c"
    COMMAND ${CMAKE_COMMAND} "-DFROM=${folder}/${name}.y" "-DTO=${stem}.y" ${splice}
    COMMAND ${CMAKE_COMMAND} "-DFROM=${folder}/${name}.l" "-DTO=${stem}.l" ${splice}
    # -Wall alone would take a misspelt alias for a new token that never arrives.
    COMMAND ${BISON_EXECUTABLE} -Wall -Wdangling-alias -Werror "--defines=${stem}.parser.h"
            -o "${stem}.parser.c" "${stem}.y"
    # -CF is the fastest table form, and the one that scanner_tail.l walks.
    COMMAND ${FLEX_EXECUTABLE} -CF -o "${stem}.scanner.c" "${stem}.l"
    DEPENDS ${fragments} ${shared_fragments}
    COMMENT "Generating the ${name} scanner and parser"
    VERBATIM)
  target_sources(jvmlog_core PRIVATE ${assembler} "${stem}.parser.c" "${stem}.scanner.c")
  set_source_files_properties(${assembler} PROPERTIES OBJECT_DEPENDS "${stem}.parser.h")
  # Flex's skeleton is not written for these warnings.
  set_source_files_properties("${stem}.scanner.c" PROPERTIES COMPILE_OPTIONS
    "-Wno-conversion;-Wno-sign-conversion;-Wno-sign-compare;-Wno-unused-parameter;-Wno-unused-function")
  set_source_files_properties("${stem}.parser.c" PROPERTIES COMPILE_OPTIONS
    "-Wno-unused-parameter;-Wno-unused-but-set-variable")
endfunction()

function(jvmlog_dialects)
  set(registry "")
  foreach(name ${ARGN})
    jvmlog_dialect(${name})
    string(APPEND registry "GRAMMAR(${name})\n")
  endforeach()
  file(GENERATE OUTPUT "${GENERATED}/grammars.def" CONTENT "${registry}")
endfunction()
