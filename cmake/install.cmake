# What `cmake --install` installs. docs/library.md lists it.
option(ROLLCALL_INSTALL "Make the manual page, and the rules to install and package" ${PROJECT_IS_TOP_LEVEL})
if(NOT ROLLCALL_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(data_folder ${CMAKE_INSTALL_DATADIR}/rollcall)
set(unstable_folder ${CMAKE_INSTALL_INCLUDEDIR}/rollcall/unstable)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rollcall)
set(manual_page ${PROJECT_BINARY_DIR}/rollcall.1)
set(completion ${PROJECT_BINARY_DIR}/rollcall.bash)

add_custom_command(OUTPUT ${manual_page} ${completion}
                   COMMAND rollcall_manual ${manual_page} ${completion}
                   DEPENDS rollcall_manual
                   COMMENT "Writing the manual page and bash completion")
add_custom_target(rollcall_installables ALL DEPENDS ${manual_page} ${completion})
add_dependencies(rollcall_installables rollcall rollcall_stable)

# tools/run.sh builds the program alone.
install(CODE "
  if(NOT EXISTS \"${manual_page}\" OR NOT EXISTS \"$<TARGET_FILE:rollcall_stable>\")
    execute_process(COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target rollcall_installables
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()")

# The program
install(TARGETS rollcall)
install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME rollcall)
install(FILES README.md LICENSE TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)

# Examples are not among the docs, which small systems leave out.
install(DIRECTORY schemas DESTINATION ${data_folder} FILES_MATCHING PATTERN *.capnp)
install(DIRECTORY replays claims lua tests/volley DESTINATION ${data_folder} OPTIONAL)
# The browser app, if tools/app.sh has built it.
install(FILES ${PROJECT_SOURCE_DIR}/build/app/rollcall.html DESTINATION ${data_folder} OPTIONAL)

# The library
get_property(libraries GLOBAL PROPERTY ROLLCALL_LIBRARIES)
foreach(library IN LISTS libraries)
  string(REPLACE rollcall_ internal_ name ${library})
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
endforeach()
install(TARGETS rollcall_interface rollcall_unstable ${libraries} EXPORT rollcall-targets
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/rollcall)
install(EXPORT rollcall-targets NAMESPACE rollcall:: DESTINATION ${package_folder})

file(GLOB stable_headers lib/rollcall/*.h)
install(FILES ${stable_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/rollcall)
# All but what includes the schema's generated header, the app, and the insides of the stable interface and of games.
install(DIRECTORY lib/rollcall DESTINATION ${unstable_folder} FILES_MATCHING PATTERN *.h
        REGEX "/lib/rollcall/([^/]*\\.h|app|stable|log/wire\\.h|games/[^/.]*)$" EXCLUDE)
install(FILES cmake/unstable.txt DESTINATION ${unstable_folder} RENAME README)

# The stable interface never breaks, so any later release will do.
write_basic_package_version_file(rollcall-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/rollcall-config.cmake cmake/dependencies.cmake ${PROJECT_BINARY_DIR}/rollcall-config-version.cmake
        DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
endif()
