cmake_minimum_required(VERSION 3.19)
project(pauses LANGUAGES C)

find_package(jvmlog 1 REQUIRED)

add_executable(pauses pauses.c)
target_link_libraries(pauses PRIVATE jvmlog::jvmlog)

add_executable(pauses_static pauses.c)
target_link_libraries(pauses_static PRIVATE jvmlog::static)
