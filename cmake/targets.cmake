# Gives a target of ours the project's warnings.
function(rollcall_warnings target)
  # Designated initialisers leave members at their defaults on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                         $<$<BOOL:${ROLLCALL_WERROR}>:-Werror>)
  # g++ 12 reports reads and writes that cannot happen inside Boost's small_vector and std::optional.
  target_compile_options(${target} PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread -Wno-stringop-overflow -Wno-array-bounds
                               -Wno-maybe-uninitialized -Wno-restrict>)
  # In a unity build g++ takes each source for a header, where an unnamed namespace would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # clang 19 blames us for what std::stable_sort calls in g++ 12's library.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# Counts a library among those that rollcall::unstable links, and that are installed.
function(rollcall_collect target)
  set_property(GLOBAL APPEND PROPERTY ROLLCALL_LIBRARIES ${target})
  # What is shipped does not name the folders that it was built in.
  target_compile_options(${target} PRIVATE
      "$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.>"
      "$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:-ffile-prefix-map=${PROJECT_BINARY_DIR}=build>")
endfunction()

# Makes the library rollcall_NAME of the sources in some folders. One that is UNLISTED is built only for what links it,
# and is not installed.
#   rollcall_library(NAME FOLDER... [UNLISTED] [PUBLIC libraries...] [PRIVATE libraries...])
function(rollcall_library name)
  cmake_parse_arguments(PARSE_ARGV 1 links UNLISTED "" "PUBLIC;PRIVATE")
  list(TRANSFORM links_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(rollcall_${name} STATIC ${sources})
  target_include_directories(rollcall_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>)
  target_compile_features(rollcall_${name} PUBLIC cxx_std_20)
  target_link_libraries(rollcall_${name} PUBLIC ${links_PUBLIC} PRIVATE ${links_PRIVATE})
  if(name IN_LIST ROLLCALL_APART)
    set_target_properties(rollcall_${name} PROPERTIES UNITY_BUILD OFF)
  endif()
  rollcall_warnings(rollcall_${name})
  if(links_UNLISTED)
    set_target_properties(rollcall_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  else()
    rollcall_collect(rollcall_${name})
  endif()
endfunction()

# Makes the libraries of the game in the present folder. Its invariants link only its model, so they can share no code
# with the rules that they check.
function(rollcall_game name)
  rollcall_library(${name}_model model PUBLIC rollcall_engine)
  rollcall_library(${name}_invariants invariants PUBLIC rollcall_${name}_model)
  rollcall_library(${name} . rules bots scenario display
                   PUBLIC rollcall_${name}_model PRIVATE rollcall_${name}_invariants)
  # Rules are many small functions, and in a unity build g++ stops inlining them long before it should.
  foreach(part IN ITEMS ${name} ${name}_model ${name}_invariants)
    target_compile_options(rollcall_${part} PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200 --param=max-inline-insns-single=200
                                 --param=max-inline-insns-auto=40>)
  endforeach()
  file(GLOB data CONFIGURE_DEPENDS data/*.toml)
  rollcall_embed(rollcall_${name} ${data})
endfunction()

# Lets a target's sources take each text file in as a string literal: #include "embedded/FILE_NAME.inc".
function(rollcall_embed target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target})
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${folder}/embedded/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
