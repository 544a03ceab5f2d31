# find_package(rollcall) gives two targets:
#   rollcall::rollcall  the stable interface, which later releases keep
#   rollcall::unstable  all that a game's author needs, which any release may change
include(CMakeFindDependencyMacro)

# Cap'n Proto's package tests for libatomic in a way that fails with C++ alone.
if(NOT CMAKE_C_COMPILER_LOADED)
  enable_language(C)
endif()

# Each leaves dependencies.cmake, with rollcall_FOUND false, if what it wants is missing.
macro(rollcall_find_package)
  find_dependency(${ARGN})
endmacro()
macro(rollcall_find_module name module)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET ${module})
  if(NOT ${name}_FOUND)
    set(rollcall_NOT_FOUND_MESSAGE "rollcall needs ${module}, which pkg-config cannot find.")
    set(rollcall_FOUND FALSE)
    return()
  endif()
endmacro()

set(rollcall_FOUND TRUE)
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
if(rollcall_FOUND)
  include(${CMAKE_CURRENT_LIST_DIR}/rollcall-targets.cmake)
endif()
