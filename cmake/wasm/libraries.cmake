# Of each library, the part that the engine uses.

# Cap'n Proto, without reflection. The system's compiler of schemas must be of the same release.
rollcall_outside_library(capnp CapnProto::capnp capnproto/src HEADERS .
    FILES kj/array.c++ kj/common.c++ kj/debug.c++ kj/exception.c++ kj/io.c++ kj/memory.c++ kj/mutex.c++
          kj/source-location.c++ kj/string.c++ kj/table.c++ kj/units.c++
          capnp/arena.c++ capnp/blob.c++ capnp/layout.c++ capnp/message.c++ capnp/serialize*.c++
    EXCEPT "serialize.*-test|serialize-async|serialize-text")
target_compile_definitions(capnp PUBLIC CAPNP_LITE=1)
find_program(CAPNP_EXECUTABLE capnp REQUIRED)
execute_process(COMMAND ${CAPNP_EXECUTABLE} --version OUTPUT_VARIABLE version COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "[0-9][0-9.]+" CapnProto_VERSION "${version}")

function(capnp_generate_cpp sources headers schema)
  set(made ${CMAKE_CURRENT_BINARY_DIR}/${schema})
  add_custom_command(OUTPUT ${made}.c++ ${made}.h DEPENDS ${schema} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                     COMMAND ${CAPNP_EXECUTABLE} compile -oc++:${CMAKE_CURRENT_BINARY_DIR} ${schema} VERBATIM)
  set(${sources} ${made}.c++ PARENT_SCOPE)
  set(${headers} ${made}.h PARENT_SCOPE)
endfunction()

# Lua, as C++ so that its errors run destructors.
rollcall_outside_library(lua PkgConfig::lua lua5.4/src UNITY HEADERS .
    FILES l*.c EXCEPT "luac?\\.|linit|loadlib|l(coro|db|io|os|utf8)lib")
get_target_property(sources lua SOURCES)
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
target_compile_options(lua PRIVATE -xc++ -O2)
# Debian's Lua wants this for the paths of modules, which the sandbox cannot load.
file(CONFIGURE OUTPUT ${made_headers}/lua/lua5.4-deb-multiarch.h CONTENT "")

rollcall_outside_library(sodium PkgConfig::sodium libsodium/src/libsodium HEADERS include include/sodium
    FILES crypto_generichash/crypto_generichash.c crypto_generichash/blake2b/ref/*.c crypto_hash/sha256/cp/*.c
          crypto_shorthash/siphash24/ref/*.c sodium/codecs.c sodium/utils.c
    EXCEPT "blake2b-compress-(avx|sse|ssse)|shorthash_siphashx")
target_sources(sodium PRIVATE ${CMAKE_CURRENT_LIST_DIR}/sodium_start.c)
target_compile_definitions(sodium PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)
configure_file(${ROLLCALL_SOURCES}/libsodium/builds/msvc/version.h ${made_headers}/sodium/sodium/version.h COPYONLY)

rollcall_outside_library(utf8proc PkgConfig::utf8proc utf8proc HEADERS . FILES utf8proc.c)

# libzip links zlib's packer too, even to read.
rollcall_outside_library(zlib ZLIB::ZLIB zlib HEADERS .
    FILES adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
include(${CMAKE_CURRENT_LIST_DIR}/zip.cmake)
