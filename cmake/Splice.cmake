# cmake -DFROM=a.y -DTO=b.y -P Splice.cmake
# Replaces each line `%include "path"` with that file, since Flex and Bison have no include.
cmake_minimum_required(VERSION 3.16)

function(splice path result)
  file(READ "${path}" text)
  get_filename_component(folder "${path}" DIRECTORY)
  while(text MATCHES "\n%include \"([^\"]+)\"\n")
    set(directive "${CMAKE_MATCH_0}")
    splice("${folder}/${CMAKE_MATCH_1}" part)
    string(REPLACE "${directive}" "\n${part}" text "${text}")
  endwhile()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

splice("${FROM}" whole)
file(WRITE "${TO}" "${whole}")
