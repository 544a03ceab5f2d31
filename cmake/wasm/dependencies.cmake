# In place of ../dependencies.cmake: the same targets, compiled from the sources that tools/app.sh has unpacked.
# The libraries' own builds are not used, since their many probes of the compiler take minutes under emscripten.
set(ROLLCALL_SOURCES "" CACHE PATH "The folder of the libraries' sources, one folder for each")
if(NOT IS_DIRECTORY "${ROLLCALL_SOURCES}")
  message(FATAL_ERROR "The WebAssembly build needs the libraries' sources. Run tools/app.sh, which gets them.")
endif()

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
set(made_headers ${PROJECT_BINARY_DIR}/include)

# Makes a target of some of the system's headers. It reaches them through links, since the C library's are beside them.
#   rollcall_system_headers(TARGET FILE_OR_FOLDER...)
function(rollcall_system_headers target)
  string(MAKE_C_IDENTIFIER ${target} folder)
  file(MAKE_DIRECTORY ${made_headers}/${folder})
  foreach(name IN LISTS ARGN)
    find_path(ROLLCALL_HEADERS_${name} ${name} PATHS /usr/include REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    file(CREATE_LINK ${ROLLCALL_HEADERS_${name}}/${name} ${made_headers}/${folder}/${name} SYMBOLIC)
  endforeach()
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${made_headers}/${folder})
endfunction()

# Compiles a library from a folder of its sources. Files are patterns, and one that this release lacks is passed over.
#   rollcall_outside_library(NAME ALIAS FOLDER [UNITY] FILES pattern... [EXCEPT regex] HEADERS folder...)
function(rollcall_outside_library name alias folder)
  cmake_parse_arguments(PARSE_ARGV 3 given UNITY EXCEPT "FILES;HEADERS")
  list(TRANSFORM given_FILES PREPEND ${ROLLCALL_SOURCES}/${folder}/)
  list(TRANSFORM given_HEADERS PREPEND ${ROLLCALL_SOURCES}/${folder}/)
  file(GLOB sources ${given_FILES})
  if(given_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/(${given_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC ${sources})
  add_library(${alias} ALIAS ${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${given_UNITY} CXX_STANDARD 17 CXX_EXTENSIONS ON)
  target_include_directories(${name} SYSTEM PUBLIC ${given_HEADERS} ${made_headers}/${name})
  target_compile_options(${name} PRIVATE -w -ffile-prefix-map=${ROLLCALL_SOURCES}/=)
endfunction()

rollcall_system_headers(Boost::headers boost)
rollcall_system_headers(fmt::fmt fmt)
rollcall_system_headers(nlohmann_json::nlohmann_json nlohmann)
rollcall_system_headers(tomlplusplus::tomlplusplus toml++)
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
add_library(TBB::tbb INTERFACE IMPORTED) # There are no threads.

include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
