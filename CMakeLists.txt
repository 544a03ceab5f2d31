cmake_minimum_required(VERSION 3.22)
# C is for Cap'n Proto's package, whose test for libatomic needs it.
project(rollcall VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Rules verification and replay for tabletop wargames")

option(ROLLCALL_TESTS "Build the tests" OFF)
option(ROLLCALL_BENCH "Build the benchmarks" OFF)
option(ROLLCALL_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(ROLLCALL_UNITY "Compile several sources at a time, which makes a whole build much quicker" ON)
set(ROLLCALL_APART "" CACHE STRING "Libraries whose sources are compiled one by one all the same, such as view;cli")
option(ROLLCALL_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ${ROLLCALL_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(schemas)
add_subdirectory(lib/rollcall)
add_subdirectory(tools)
include(cmake/install.cmake)

if(ROLLCALL_TESTS OR ROLLCALL_FUZZ)
  add_subdirectory(fuzz)
endif()
if(ROLLCALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
