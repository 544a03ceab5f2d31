# The two targets that other projects link, alike from find_package and from add_subdirectory.
include(GNUInstallDirs)

# rollcall::rollcall reaches the stable headers through a folder of links, so that it cannot reach the others.
file(GLOB stable_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/rollcall/*.h)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/rollcall)
foreach(header IN LISTS stable_headers)
  cmake_path(GET header FILENAME name)
  file(CREATE_LINK ${header} ${PROJECT_BINARY_DIR}/include/rollcall/${name} SYMBOLIC COPY_ON_ERROR)
endforeach()

add_library(rollcall_interface INTERFACE)
add_library(rollcall::rollcall ALIAS rollcall_interface)
set_target_properties(rollcall_interface PROPERTIES EXPORT_NAME rollcall)
target_include_directories(rollcall_interface INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
                                                        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(rollcall_interface INTERFACE cxx_std_20)
target_link_libraries(rollcall_interface INTERFACE $<LINK_ONLY:rollcall_stable>)

# The schema's generated header and its compiler options are for the log's reader and writer alone.
get_property(layers GLOBAL PROPERTY ROLLCALL_LIBRARIES)
list(REMOVE_ITEM layers rollcall_schema)

add_library(rollcall_unstable INTERFACE)
add_library(rollcall::unstable ALIAS rollcall_unstable)
set_target_properties(rollcall_unstable PROPERTIES EXPORT_NAME unstable)
target_include_directories(rollcall_unstable INTERFACE
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/rollcall/unstable>)
target_link_libraries(rollcall_unstable INTERFACE rollcall_interface ${layers})
