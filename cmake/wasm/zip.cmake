rollcall_outside_library(zip PkgConfig::zip libzip/lib HEADERS . FILES zip_*.c
    EXCEPT "zip_algorithm_(bzip2|xz|zstd)|zip_crypto|zip_.*(win32|uwp|winzip|source_file|mkstemp)")
rollcall_system_headers(zip_types zipconf.h)
target_link_libraries(zip PUBLIC zip_types PRIVATE ZLIB::ZLIB)
target_compile_definitions(zip PRIVATE HAVE_CONFIG_H SIZEOF_OFF_T=8 SIZEOF_SIZE_T=4 HAVE_FILENO HAVE_FSEEKO HAVE_FTELLO
    HAVE_LOCALTIME_R HAVE_SNPRINTF HAVE_STDBOOL_H HAVE_STRCASECMP HAVE_STRDUP HAVE_STRINGS_H HAVE_STRTOLL HAVE_STRTOULL
    HAVE_UNISTD_H)
file(CONFIGURE OUTPUT ${made_headers}/zip/config.h CONTENT "#include <zipconf.h>\n")

# libzip's build makes its table of messages from the comments in zip.h. Later releases have a script for that.
set(zip_folder ${ROLLCALL_SOURCES}/libzip)
set(zip_messages ${PROJECT_BINARY_DIR}/zip_err_str.c)
if(EXISTS ${zip_folder}/cmake/GenerateZipErrorStrings.cmake)
  add_custom_command(OUTPUT ${zip_messages} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DPROJECT_SOURCE_DIR=${zip_folder} -P ${zip_folder}/cmake/GenerateZipErrorStrings.cmake)
else()
  set(pattern "^#define ZIP_ER_.*/\\* ([NSZ]) (.*) \\*/$")
  file(STRINGS ${zip_folder}/lib/zip.h errors REGEX ${pattern})
  list(LENGTH errors count)
  list(TRANSFORM errors REPLACE ${pattern} "\\1," OUTPUT_VARIABLE kinds)
  list(TRANSFORM errors REPLACE ${pattern} "\"\\2\"," OUTPUT_VARIABLE texts)
  string(JOIN "" kinds ${kinds})
  string(JOIN "" texts ${texts})
  file(CONFIGURE OUTPUT ${zip_messages} CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const int _zip_nerr_str = @count@;
const int _zip_err_type[] = {@kinds@};
const char* const _zip_err_str[] = {@texts@};
]])
endif()
target_sources(zip PRIVATE ${zip_messages})
